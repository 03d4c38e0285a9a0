// Copies the edges of the picked pages into their neighbours' rims, and marks the neighbours
// that gained. Edges are only read, and each word of a rim has one writer.
// A workgroup is a page, and an invocation a cell of each edge.
#define LANES 32
#include "base/invocation.glsl"
#include "field/pages.glsl"

readonly buffer Picks { uint picks[]; };
readonly buffer PageKeys { uint pageKeys[]; };
buffer WorkingFields { uint workingFields[]; };
buffer DirtyPages { uint dirtyPages[]; };

void spill(uint page, uint key, ivec2 toward) {
    uint neighbour = pageOf(fieldOfKey(key), tileOfKey(key) + toward);
    if (neighbour == NONE) return;
    ivec2 cell = (1 - abs(toward)) * int(lane()) + max(toward, 0) * (TILE_SIDE - 1);
    uint level = workingFields[wordOf(page, cell)];
    uint rim = wordOf(neighbour, cell - toward * TILE_SIDE);
    uint before = workingFields[rim];
    if (level >= before) return;
    workingFields[rim] = level;
    if (before - level > NEGLIGIBLE) atomicOr(dirtyPages[neighbour], 1u);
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
