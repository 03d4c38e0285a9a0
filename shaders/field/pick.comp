// Chooses the pages for one round of a solve, which bounds its cost. Reads which pages are
// dirty; writes the picks, and the round in which each field last had work.
// There is one workgroup, and an invocation is a run of pages.
#include "base/invocation.glsl"
#include "base/arithmetic.glsl"
#include "field/records.glsl"
#include "scan/workgroup.glsl"

uniform Params { PickParams params; };
readonly buffer DirtyPages { uint dirtyPages[]; };
readonly buffer PageKeys { uint pageKeys[]; };
writeonly buffer Picks { uint picks[]; };
buffer BusyRounds { uint busyRounds[]; };

uint pageAt(uint i) {
    uint page = params.first + i;
    return page >= params.pages ? page - params.pages : page;
}

void main() {
    uint run = (params.pages + uint(LANES) - 1u) / uint(LANES);
    uint begin = lane() * run, end = min(begin + run, params.pages);
    uint dirty = 0u;
    for (uint i = begin; i < end; i++) dirty += dirtyPages[pageAt(i)];
    uvec2 sums = scanLanes(dirty);

    uint rank = sums.x;
    for (uint i = begin; i < end && rank < sums.x + dirty; i++) {
        uint page = pageAt(i);
        if (dirtyPages[page] == 0u) continue;
        atomicMax(busyRounds[pageKeys[page] >> 2 * KEY_BITS], params.round);
        if (rank < params.picks) picks[rank] = page;
        rank++;
    }
    for (uint i = sums.y + lane(); i < params.picks; i += uint(LANES)) picks[i] = NONE;
}
