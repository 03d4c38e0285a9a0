// A flow field holds each cell's distance from a goal, in only the tiles that its walkers
// need. Each such tile has a page: its cells, and a rim that copies its neighbours' edges.
const int PAGE_SIDE = 34;
const uint PAGE_WORDS = 1156u;

// A page also has a word for each block of 2 by 2 cells: how much of it is crowded, in 256ths.
const uint CROWDING_WORDS = 256u;

const uint MAX_FIELDS = 1024u;
// A page's key is its field, then its tile's row and column, in these many bits each.
const int KEY_BITS = 11;
// The table from keys to pages is probed from the high bits of key times this.
const uint KEY_FACTOR = 0x9E3779B1u;
const uint NO_KEY = 0xFFFFFFFFu;

const uint DISTANCE_PER_COST = 64u; // so a plain cell is 1,024 across
const uint UNREACHED = 0xFFFFFFFEu;
const uint BLOCKED = 0xFFFFFFFFu;

// A gain this small is kept, but is not worth another round.
const uint NEGLIGIBLE = 24u;

struct PageEntry {
    uint key;
    uint page;
};

// What a page needs before its field is solved.
struct PageStart {
    uint page;
    uint key;
    uint gauge;
    uint fresh;   // 1 when the page held nothing of this field
    ivec2 goal;   // a cell at distance 0, which may lie in another tile
    uint extends; // 1 when it joins pages that keep their distances
    uint unused;
};

struct PickParams {
    uint pages; // in the pool
    uint first; // where the choice begins, so that no page waits for ever
    uint picks;
    uint round;
};

struct ListParams {
    uint count;
};
