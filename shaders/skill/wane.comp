// Ends a spell that has come to the end of its way or of its scope, or says when it is next due. Reads what
// it has just touched; writes the spell, the totals and the list of seekers. An invocation is a spell that was due.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "skill/landing.glsl"
#include "unit/clock.glsl"

uniform SmiterRoll { Roll smiterRoll; };
readonly buffer Smiters { uint smiters[]; };
readonly buffer Outcomes { uvec2 outcomes[]; };
buffer Spells { Spell spells[]; };
buffer Authorships { Authorship authorships[]; };
writeonly buffer SpellDues { uint spellDues[]; };
writeonly buffer SpellSeekers { uint spellSeekers[]; };
buffer SkillTallies { SkillTally skillTallies[]; };

void main() {
    if (invocation() >= smiterRoll.count) return;
    uint place = smiters[invocation()];
    uvec2 outcome = outcomes[invocation()];
    Spell spell = spells[place];
    Authorship author = authorships[place];
    Skill skill = skills[skillOf(author)];
    uint age = clock.tick - spell.since, touched = author.touched + outcome.x;
    bool ends = age >= flightOf(spell) || touched >= skill.most;
    spell.to = landingOf(spell, skill);
    if (ends) spell.ticks |= age << 16;
    if (outcome.x != 0u) {
        spell.target = outcome.y;
        authorships[place].touched = touched;
        atomicAdd(skillTallies[skillOf(author)].touches, outcome.x);
    }
    spells[place] = spell;
    spellDues[place] = ends ? clock.tick + SPELL_LINGER | SPELL_SPENT : spell.since + min(age + SWEEP_TICKS, flightOf(spell));
    if (ends && touched != 0u && legOf(author) < skill.recasts) spellSeekers[placeOnRoll()] = arcana.firstWant + place;
}
