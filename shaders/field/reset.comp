// Readies pages for a solve. Reads their ground; writes their cells as blocked or
// unreached, and marks the pages that have distances to pass on. A workgroup is a page.
#include "base/invocation.glsl"
#include "field/pages.glsl"

uniform Params { ListParams params; };
readonly buffer PageStarts { PageStart pageStarts[]; };
writeonly buffer PageKeys { uint pageKeys[]; };
writeonly buffer PageGauges { uint pageGauges[]; };
buffer DirtyPages { uint dirtyPages[]; };
writeonly buffer WorkingFields { uint workingFields[]; };
writeonly buffer SolvedFields { uint solvedFields[]; };

void main() {
    if (workgroup() >= params.count) return;
    PageStart start = pageStarts[workgroup()];
    ivec2 tile = tileOfKey(start.key);
    for (uint i = lane(); i < PAGE_WORDS; i += uint(LANES)) {
        uint row = i / uint(PAGE_SIDE);
        ivec2 cell = tile * TILE_SIDE + ivec2(i - row * uint(PAGE_SIDE), row) - 1;
        uint level = admits(cell, start.gauge) ? UNREACHED : BLOCKED;
        if ((start.flags & FRESH_PAGE) != 0u) solvedFields[start.page * PAGE_WORDS + i] = level;
        workingFields[start.page * PAGE_WORDS + i] = level;
    }
    if (lane() == 0u) {
        pageKeys[start.page] = start.key;
        pageGauges[start.page] = start.gauge | start.flags & LIVE_PAGE;
    }

    // The pages around it must spill into it.
    if (lane() >= 9u || (start.flags & JOINING_PAGE) == 0u) return;
    uint row = lane() / 3u;
    uint neighbour = pageOf(fieldOfKey(start.key), tile + ivec2(lane() - row * 3u, row) - 1);
    if (neighbour != NONE) atomicOr(dirtyPages[neighbour], DIRTY);
}
