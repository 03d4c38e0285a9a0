// Sets the cells from which solves spread: fixed goals, and the cuts of corridors that go on beyond
// their fields. Writes their levels, and marks their pages. An invocation is a seed.
#include "base/invocation.glsl"
#include "field/pages.glsl"

uniform Params { ListParams params; };
readonly buffer Seeds { Seed seeds[]; };
readonly buffer PageGauges { uint pageGauges[]; };
buffer WorkingFields { uint workingFields[]; };
buffer DirtyPages { uint dirtyPages[]; };

void main() {
    if (invocation() >= params.count) return;
    Seed seed = seeds[invocation()];
    atomicMin(workingFields[wordOf(seed.page, seed.inTile)], seed.level);
    atomicOr(dirtyPages[seed.page], (pageGauges[seed.page] & LIVE_PAGE) != 0u ? DIRTY | URGENT : DIRTY);
}
