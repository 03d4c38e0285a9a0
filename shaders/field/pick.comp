// Chooses the pages for one round of a solve, which bounds its cost. Reads which pages are
// dirty; writes the picks, the round in which each field last had work, and a running count for the profiler.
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
buffer TilesSolved { uint tilesSolved[]; };

uint pageAt(uint i) {
    uint page = params.first + i;
    return page >= params.pages ? page - params.pages : page;
}

// Counts an urgent page in the high half of a word, and another dirty one in the low.
uint tallyOf(uint page) { return dirtyPages[page] >= URGENT ? 0x10000u : dirtyPages[page]; }

void main() {
    uint run = (params.pages + uint(LANES) - 1u) / uint(LANES);
    uint begin = lane() * run, end = min(begin + run, params.pages);
    uint dirty = 0u;
    for (uint i = begin; i < end; i++) dirty += tallyOf(pageAt(i));
    uvec2 sums = scanLanes(dirty);

    uint before = sums.x, urgent = sums.y >> 16;
    for (uint i = begin; i < end && before != sums.x + dirty; i++) {
        uint page = pageAt(i), tally = tallyOf(page);
        if (tally == 0u) continue;
        uint rank = tally > 1u ? before >> 16 : urgent + (before & 0xFFFFu);
        atomicMax(busyRounds[pageKeys[page] >> 2 * KEY_BITS], params.round);
        if (rank < params.picks) picks[rank] = page;
        before += tally;
    }
    uint wanted = urgent + (sums.y & 0xFFFFu);
    for (uint i = wanted + lane(); i < params.picks; i += uint(LANES)) picks[i] = NONE;
    if (lane() == 0u) tilesSolved[0] += min(wanted, params.picks);
}
