// Lists the spells that are due to touch units in this tick, and counts the vacant places. Reads when each
// place is due; writes the run's marks and its two counts. An invocation is a run of the pool.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "skill/skill.glsl"
#include "unit/clock.glsl"

readonly buffer SpellDues { uvec4 spellDues[]; };
writeonly buffer SpellRuns { SpellRun spellRuns[]; };
writeonly buffer SpellCounts { uint spellCounts[]; };
writeonly buffer Smiters { uint smiters[]; };

uint bitsOf(uvec4 flags) { return flags.x | flags.y << 1 | flags.z << 2 | flags.w << 3; }

void main() {
    uint run = invocation(), due = 0u, spent = 0u;
    if (run >= arcana.runs) return;
    for (uint i = 0u; i < RUN_PLACES; i += 4u) {
        uvec4 words = spellDues[run * RUN_PLACES + i >> 2];
        due |= bitsOf(uvec4(lessThanEqual(words & ~SPELL_SPENT, uvec4(clock.tick)))) << i;
        spent |= bitsOf(words >> 31 | uvec4(equal(words, uvec4(0u)))) << i;
    }
    uint vacant = due & spent & NONE >> RUN_PLACES - min(arcana.places - run * RUN_PLACES, RUN_PLACES);
    spellRuns[run] = SpellRun(0u, vacant);
    spellCounts[arcana.firstWant + run] = 0u;
    spellCounts[arcana.firstWant + arcana.runs + run] = uint(bitCount(vacant));
    for (due &= ~spent; due != 0u; due &= due - 1u) smiters[placeOnRoll()] = run * RUN_PLACES + uint(findLSB(due));
}
