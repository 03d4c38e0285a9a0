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

// A page that may improve is dirty. A live one that may reach new cells is urgent too, and is relaxed first.
const uint DIRTY = 1u;
const uint URGENT = 2u;

struct PageEntry {
    uint key;
    uint page;
};

const uint FRESH_PAGE = 1u;   // it held nothing of this field
const uint JOINING_PAGE = 2u; // the pages around it keep their distances
// Its walkers have no solution to follow meanwhile, so they are shown each step of the solve.
// The page keeps this flag above its gauge.
const uint LIVE_PAGE = 0x80000000u;

// What a page needs before its field is solved.
struct PageStart {
    uint page;
    uint key;
    uint gauge;
    uint flags;
};

// A cell whose distance is known before a solve. The cut of a corridor lies in a rim, so a walker
// that gets there walks on, off the field, and is found to be lost.
struct Seed {
    ivec2 inTile;
    uint page;
    uint level;
};

// A point that traces a field, in fractions of a cell, crosses this many cells in a dispatch.
const int PROBE_BITS = 10;
const uint PROBE_STEPS = 256u;

struct Probe {
    ivec2 at;
    uint field;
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
