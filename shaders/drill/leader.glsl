// Reads where a formation is on its march.
#include "drill/records.glsl"
#include "ground/ground.glsl"
#include "order/records.glsl"
#include "unit/clock.glsl"

readonly buffer Leaders { Leader leaders[]; };

// Groups that take no orders share one leader, who never marches.
Leader leaderOf(uint group) {
    Leader leader = leaders[min(group, clock.commands)];
    if (ALL_CLEAR) leader.flags = 0u;
    return leader;
}

bool marches(Leader leader) { return (leader.flags & MARCHING) != 0u; }

ivec2 placeNow(Duty duty, Leader leader) {
    return clamp(duty.place + (marches(leader) ? leader.position - leader.origin : ivec2(0)), ivec2(0), ground.size - 1);
}
