// Makes a unit let go of a target that is its enemy no longer. A shooter does that by itself.
// Reads relations; writes its fighter and that target's count of attackers. An invocation is a slot.
#include "base/invocation.glsl"
#include "combat/attackers.glsl"
#include "unit/clock.glsl"

buffer Fighters { Fighter fighters[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    Fighter fighter = fighters[slot];
    if (phaseOf(fighter) == SEARCHING || isShooting(fighter)) return;
    uint target = targetOf(fighter);
    if (among(nationOf(badges[target]), enemiesOf(badges[slot]))) return;
    atomicAdd(attackers[target], 0u - weightOf(fighter));
    fighters[slot] = Fighter(0u, 0u, fighter.clocks & 0xFFFFu, 0);
}
