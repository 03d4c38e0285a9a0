// Marks on the chart of targets where each nation and army stands. Reads bodies; writes the chart.
// An invocation is a body.
#include "base/invocation.glsl"
#include "grid/query.glsl"
#include "missile/chart.glsl"
#include "unit/unit.glsl"

buffer TargetChart { uint targetChart[]; };

void main() {
    uint index = invocation();
    if (index >= bodyCount()) return;
    ivec2 position = bodies[index].position;
    Badge badge = badges[bodySlots[index]];
    // Bodies are sorted by place, so most would only repeat the marks of the one before.
    uint before = max(index, 1u) - 1u;
    bool repeats = bodies[before].position >> BLOCK_BITS == position >> BLOCK_BITS && badges[bodySlots[before]].marks == badge.marks;
    if (repeats && index > 0u) return;

    uint layer = index < crowdCount() ? CHARTED_UNITS : CHARTED_BUILDINGS;
    ivec2 district = position >> DISTRICT_BITS, block = position >> BLOCK_BITS;
    atomicOr(targetChart[chartWordOf(district, DISTRICT_BITS, layer)], 1u << nationOf(badge));
    atomicOr(targetChart[chartWordOf(block, BLOCK_BITS, layer)], 1u << nationOf(badge));
    atomicOr(targetChart[chartWordOf(district, DISTRICT_BITS, CHARTED_ARMIES)], bitOfArmy(armyOf(badge)));
    atomicOr(targetChart[chartWordOf(block, BLOCK_BITS, CHARTED_ARMIES)], bitOfArmy(armyOf(badge)));
}
