// Copies out the unit of the least rank in any heat, if it lives. There is one invocation.
#include "base/invocation.glsl"
#include "base/arithmetic.glsl"
#include "draw/burden.glsl"
#include "draw/picking.glsl"
#include "order/records.glsl"
#include "unit/unit.glsl"

uniform Params { DescribeParams params; };
readonly buffer Heats { uint heats[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Duties { Duty duties[]; };
writeonly buffer Described { Description described[]; };

const int TICKS_EACH_SECOND = 20;

uint stateOf(Fighter fighter, Motion motion) {
    const uint MOVING = 1u, FLEEING = 4u;
    return isRouting(fighter) ? FLEEING : phaseOf(fighter) != SEARCHING ? MOVING + phaseOf(fighter) : uint(motion.velocity != 0u);
}

void main() {
    if (invocation() > 0u) return;
    uint best = NONE, slot = 0u;
    for (uint heat = 0u; heat < params.heats; heat++) {
        uint word = heats[heat];
        if (word < best) slot = heat << HEAT_BITS | word & (1u << HEAT_BITS) - 1u;
        best = min(best, word);
    }
    Badge badge = badges[slot];
    Motion motion = motions[slot];
    Fighter fighter = fighters[slot];
    Burden burden = burdenOf(slot, badge);
    described[0] = Description(
        motion.position, shrink(unpackPair(motion.velocity) * TICKS_EACH_SECOND, VELOCITY_BITS),
        best == NONE || lives[slot] <= 0 ? NONE : slot, badge.id, armyOf(badge), badge.row,
        lives[slot], badge.experience, stateOf(fighter, motion), fighter.targetID, burden.goods == SCAFFOLD ? 0u : burden.load,
        burden.goods & RESOURCE_MASK, duties[slot].group, burden.working);
}
