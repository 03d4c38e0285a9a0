// Copies the edges of the picked pages into their neighbours' rims, and marks the neighbours
// that may gain. Edges are only read, and each word of a rim has one writer.
// A workgroup is a page, and an invocation a cell of each edge.
#define LANES 32
#include "base/invocation.glsl"
#include "field/pages.glsl"

readonly buffer Picks { uint picks[]; };
readonly buffer PageKeys { uint pageKeys[]; };
readonly buffer PageGauges { uint pageGauges[]; };
buffer WorkingFields { uint workingFields[]; };
buffer DirtyPages { uint dirtyPages[]; };

// A page is dirty if a cell of its edge lies further above a level in its rim than a step of `reach`
// 256ths of the cell explains. A front that has come out of the page is no news to it.
uint newsFor(uint page, uint gauge, uint firstCell, ivec2 cell, uint level, uint reach) {
    if (cell != (cell & (TILE_SIDE - 1))) return 0u;
    uint own = workingFields[wordOf(page, cell)];
    uint across = costOf(groundCells[firstCell + uint(cell.y * TILE_SIDE + cell.x)], gauge & ~LIVE_PAGE) * DISTANCE_PER_COST;
    if (own == BLOCKED || own <= level + (across * reach >> 8) + NEGLIGIBLE) return 0u;
    return own == UNREACHED && (gauge & LIVE_PAGE) != 0u ? DIRTY | URGENT : DIRTY;
}

void spill(uint page, uint key, ivec2 toward) {
    uint neighbour = pageOf(fieldOfKey(key), tileOfKey(key) + toward);
    if (neighbour == NONE) return;
    ivec2 cell = (1 - abs(toward)) * int(lane()) + max(toward, 0) * (TILE_SIDE - 1);
    uint level = workingFields[wordOf(page, cell)];
    uint rim = wordOf(neighbour, cell - toward * TILE_SIDE);
    uint before = workingFields[rim];
    if (level >= before) return;
    workingFields[rim] = level;
    if (before - level <= NEGLIGIBLE) return;
    uint gauge = pageGauges[neighbour], firstCell = firstCellOf(tileOfKey(key) + toward);
    ivec2 beyond = cell + toward - toward * TILE_SIDE, aside = 1 - abs(toward);
    uint news = newsFor(neighbour, gauge, firstCell, beyond, level, 181u) | newsFor(neighbour, gauge, firstCell, beyond - aside, level, 256u) |
        newsFor(neighbour, gauge, firstCell, beyond + aside, level, 256u);
    if (news != 0u) atomicOr(dirtyPages[neighbour], news);
}

void main() {
    uint page = picks[workgroup()];
    if (page == NONE) return;
    uint key = pageKeys[page];
    spill(page, key, ivec2(1, 0));
    spill(page, key, ivec2(-1, 0));
    spill(page, key, ivec2(0, 1));
    spill(page, key, ivec2(0, -1));
    if (lane() < 4u) spill(page, key, ivec2(lane() & 1u, lane() >> 1) * 2 - 1);
}
