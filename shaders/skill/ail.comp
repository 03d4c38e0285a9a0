// Runs a unit's effects, starts those of this tick's doses, and sums what they do to its stats afresh, so
// that with none left nothing remains. Reads doses; writes effects, auras and what suffer.comp is to settle.
// An invocation is a listed unit.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "skill/attributes.glsl"
#include "skill/effects.glsl"
#include "unit/unit.glsl"

uniform ShortRoll { Roll roll; };
readonly buffer Ailing { uint ailing[]; };
readonly buffer Talents { Talent talents[]; };
readonly buffer Lives { int lives[]; };
buffer Doses { Dose doses[]; };
buffer DoseBits { uint doseBits[]; };
buffer Auras { Aura auras[]; };
writeonly buffer Reckonings { Reckoning reckonings[]; };

int sumOf(ivec2 halves) { return clamp(halves.y + int(uint(halves.x) >> 16), -0x2000, 0x2000) * 65536 + (halves.x & 0xFFFF); }

int cappedSum(int a, int b) { return clamp(a + b, -MOST_POINTS, MOST_POINTS); }

// Gives the iterations that are due, and lets go of the effects that have ended.
void iterate(uint first, inout uint count, inout Reckoning due) {
    uint kept = 0u, ticket = 0u;
    for (uint i = 0u; i < count; i++) {
        Effect effect = effects[first + i];
        Skill skill = skills[skillOf(effect)];
        uint age = ageOf(effect), caster = effect.caster & SLOT_MASK;
        int times = int(iterationsBy(skill, age) - iterationsBy(skill, age - 1u));
        due.healing = cappedSum(due.healing, times * max(skill.health, 0));
        due.harm = cappedSum(due.harm, times * max(-skill.health, 0));
        due.mana = cappedSum(due.mana, times * skill.mana);
        bool credited = times * skill.health < 0 && caster != NO_CASTER && (badges[min(caster, clock.slots - 1u)].id & 0xFFFFu) == effect.stamp >> 16;
        if (credited) ticket = max(ticket, ticketOf(caster));
        if (age < skill.duration) effects[first + kept++] = effect;
    }
    count = kept;
    due.culprit = ticket == 0u ? NONE : holderOf(ticket);
}

// Returns the skill of the last, or NONE.
uint takeDoses(uint slot, Dose dose, inout uint count) {
    uint caster = dose.caster == 0u ? NO_CASTER : holderOf(dose.caster), latest = NONE, word = 0u, bits = 0u, words = dose.words & ~DOSED;
    uint stamp = clock.tick & 0xFFFFu | badges[min(caster, clock.slots - 1u)].id << 16;
    while ((words | bits) != 0u) {
        if (bits == 0u) {
            word = uint(findLSB(words));
            words &= words - 1u;
            bits = doseBits[slot * arcana.doseWords + word];
            doseBits[slot * arcana.doseWords + word] = 0u;
        }
        latest = 32u * word + uint(findLSB(bits));
        bits &= bits - 1u;
        begin(slot * arcana.effects, count, Effect(caster | latest << SKILL_SHIFT, stamp));
    }
    return latest;
}

// Also finds the ticks until the next is due.
Changes changesOf(uint first, uint count, out uint wait) {
    Changes sum = Changes(0, 0, 0, 0, 0);
    wait = NONE;
    for (uint i = 0u; i < count; i++) {
        Effect effect = effects[first + i];
        Skill skill = skills[skillOf(effect)];
        sum = Changes(sum.might + skill.might, sum.agility + skill.agility, sum.intellect + skill.intellect, sum.strength + skill.strength, sum.defence + skill.defence);
        wait = min(wait, ticksToNext(skill, ageOf(effect)));
    }
    return sum;
}

void main() {
    if (invocation() >= roll.count) return;
    uint slot = ailing[invocation()], first = slot * arcana.effects, wait;
    Dose dose = doses[slot];
    doses[slot] = Dose(ivec2(0), ivec2(0), 0u, 0u);
    uint before = auras[slot].count, count = lives[slot] > 0 ? before & 0xFFFFu : 0u;
    Reckoning due = Reckoning(0, 0, 0, 0u, sumOf(dose.health), 0, sumOf(dose.mana), NONE);
    iterate(first, count, due);
    uint latest = takeDoses(slot, dose, count);

    Changes changes = changesOf(first, count, wait);
    Talent talent = talents[statsRowOf(badges[slot])];
    Boost boost = boostFrom(changes, talent);
    auras[slot] = count == 0u ? Aura(0u, 0, 0, 0u)
                              : Aura(clock.tick + wait, worthOf(changes.intellect, talent.manaPerIntellect), worthOf(changes.intellect, talent.regainPerIntellect),
                                     count | (latest != NONE ? latest << 16 : before & 0xFFFF0000u));
    reckonings[invocation()] = Reckoning(boost.health, boost.strength, boost.defence, boost.tempo, due.healing, due.harm, due.mana, due.culprit);
}
