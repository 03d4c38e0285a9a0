// Tallies the skills, mana and readiness of the living among a set of ids. Reads units and their
// magic; adds to the tally. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/coven.glsl"
#include "skill/mana.glsl"
#include "unit/boosts.glsl"

uniform Params { CovenParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Adepts { Adept adepts[]; };
readonly buffer Effects { Effect effects[]; };
readonly buffer CovenIDs { uint covenIDs[]; };
buffer CovenTally { uint covenTally[]; };

const uint BEARERS = 0u, SHARES = 1u, ALONE = 2u;
const uint HOLDERS = 0u, RESTED = 1u, READY = 2u, LEAD = 3u, LEFT = 4u, SKILL_WORDS = 5u;

uint wordOf(uint skill, uint field) { return COVEN_WORDS + skill * SKILL_WORDS + field; }

void countSkill(uint id, uint rest, int mana) {
    Skill skill = skills[id];
    atomicAdd(covenTally[wordOf(id, HOLDERS)], 1u);
    atomicMax(covenTally[wordOf(id, LEAD)], skill.cooldown - min(rest, skill.cooldown));
    if (rest == 0u) atomicAdd(covenTally[wordOf(id, RESTED)], 1u);
    if (rest == 0u && mana >= skill.cost) atomicAdd(covenTally[wordOf(id, READY)], 1u);
}

void describe(uint slot, Badge badge, Talent talent, int mana) {
    Kind kind = statsOf(badge, slot);
    Aura aura = auras[slot];
    int words[7] = int[](mana, fullManaOf(slot, talent), regainOf(slot, talent), kind.health, int(kind.strength), int(kind.defence),
                         unpackPair(boostOf(slot).tempo).x * WHOLE_TEMPO >> TEMPO_BITS);
    for (uint i = 0u; i < 7u; i++) covenTally[ALONE + i] = uint(words[i]);
    for (uint i = 0u; i < min(aura.count & 0xFFFFu, arcana.effects); i++) {
        Effect effect = effects[slot * arcana.effects + i];
        uint id = effect.caster >> SKILL_SHIFT, duration = skills[id].duration;
        covenTally[wordOf(id, LEFT)] = duration - min(params.tick - effect.stamp & 0xFFFFu, duration - 1u);
    }
}

void main() {
    uint slot = invocation();
    if (slot >= params.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    if (badge.id >> 5 >= params.words || (covenIDs[badge.id >> 5] >> (badge.id & 31u) & 1u) == 0u) return;
    Talent talent = talents[statsRowOf(badge)];
    int full = fullManaOf(slot, talent);
    Adept adept = adepts[slot];
    if (adept.owner != badge.id + 1u) adept = Adept(0u, full, uvec2(0u));
    int mana = clamp(adept.mana, 0, full);
    if (full > 0 && talent.skills.x != 0u) {
        atomicAdd(covenTally[BEARERS], 1u);
        atomicAdd(covenTally[SHARES], uint(float(FULL_MANA) * float(mana) / float(full) + 0.5));
    }
    for (uint place = 0u; place < SKILLS_EACH && setAt(talent, place) != 0u; place++) {
        countSkill(skillIn(setAt(talent, place), badge.id), restOf(adept, place), mana);
    }
    if (talent.skills.x != 0u) covenTally[params.armies + armyOf(badge)] = 1u;
    if (params.alone != 0u) describe(slot, badge, talent, mana);
}
