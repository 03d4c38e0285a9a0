// Keeps those who hold or withdraw from chasing: it takes away a target that has stepped out of
// reach, before they can follow it. Reads their groups' stances; writes fighters, courses and
// counts of attackers. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "combat/attackers.glsl"
#include "order/duty.glsl"

uniform Params { RestrainParams params; };
readonly buffer Stances { uint stances[]; };
buffer Fighters { Fighter fighters[]; };
buffer Courses { Course courses[]; };

// A holder fights wherever it is, and never gives up on a post that it can see.
uint flagsFor(uint stance, uint flags) {
    if (stance == HOLDS) flags = ARRIVED | ((flags & UNSEEN) == 0u ? flags & ~SETTLED : flags);
    return flags | STEADFAST;
}

void main() {
    uint slot = params.first + invocation();
    if (invocation() >= params.slots || lives[slot] <= 0) return;
    uint group = duties[slot].group, stance = group < params.groups ? stances[group] : EAGER;
    if (stance == EAGER) return;
    courses[slot].flags = flagsFor(stance, courses[slot].flags);

    Fighter fighter = fighters[slot];
    if (phaseOf(fighter) != APPROACHING || isShooting(fighter)) return;
    // A blow that has begun still lands, from where the unit stands.
    Fighter next = fighter;
    if ((fighter.state & SWINGING) != 0u) next.state += (ATTACKING - APPROACHING) << PHASE_SHIFT;
    else next = Fighter(0u, 0u, fighter.clocks & 0xFFFFu, 0);
    fighters[slot] = next;
    atomicAdd(attackers[targetOf(fighter)], weightOf(next) - weightOf(fighter));
}
