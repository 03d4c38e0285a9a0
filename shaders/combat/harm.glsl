// Deals damage. It is summed here, and wound.comp settles it.
#include "combat/records.glsl"
#include "unit/clock.glsl"

buffer AllWounds { Wounds wounds[]; };

// Uniform from 0 to twice strength^2 / (strength + defence).
uint rollDamage(uint strength, uint defence, uint random) {
    int excess = max(findMSB(strength + defence) - 15, 0);
    uint share = quotient(strength >> excess << 16, max((strength + defence) >> excess, 1u));
    return highProduct(2u * strength, highProduct(random, share * 65535u));
}

// The striker is a slot, or NONE when nobody is to have the kill.
void strike(uint striker, uint target, uint damage, uint marks) {
    if (marks != 0u) atomicOr(wounds[target].marks, marks);
    if (damage == 0u) return;
    atomicAdd(wounds[target].low, damage & 0xFFFFu);
    atomicAdd(wounds[target].high, damage >> 16);
    atomicMax(wounds[target].striker, striker == NONE ? 0u : ticketOf(striker));
}
