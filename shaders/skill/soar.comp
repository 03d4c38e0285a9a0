// Lists the spells that are due to touch units in this tick, and marks the vacant places. Reads when each
// place is due; writes its two counts. An invocation is four places of the pool.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "skill/skill.glsl"
#include "unit/clock.glsl"

readonly buffer SpellDues { uvec4 spellDues[]; };
writeonly buffer SpellCounts { uvec4 spellCounts[]; };
writeonly buffer Smiters { uint smiters[]; };

void main() {
    uint quad = invocation();
    if (4u * quad >= arcana.places) return;
    uvec4 words = spellDues[quad];
    uvec4 due = uvec4(lessThanEqual(words & ~SPELL_SPENT, uvec4(clock.tick))), spent = words >> 31 | uvec4(equal(words, uvec4(0u)));
    spellCounts[(arcana.firstWant >> 2) + quad] = uvec4(0u);
    spellCounts[(arcana.firstWant + arcana.places >> 2) + quad] = due & spent;
    uvec4 flags = (due & ~spent) << uvec4(0u, 1u, 2u, 3u);
    uint listed = flags.x | flags.y | flags.z | flags.w;
    do {
        if (listed != 0u) smiters[placeOnRoll()] = 4u * quad + uint(findLSB(listed));
        listed &= listed - 1u;
    } while (listed != 0u);
}
