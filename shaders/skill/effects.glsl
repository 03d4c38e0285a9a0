// Keeps the effects that a unit is under. They lie together, and it has at most one for each skill.
#include "skill/skill.glsl"
#include "unit/clock.glsl"

buffer Effects { Effect effects[]; };
buffer SkillTallies { SkillTally skillTallies[]; };

uint skillOf(Effect effect) { return effect.caster >> SKILL_SHIFT; }

uint ageOf(Effect effect) { return clock.tick - effect.stamp & 0xFFFFu; }

// A new dose starts its effect again. With no room, it takes the place of the one that would end soonest.
void begin(uint first, inout uint count, Effect fresh) {
    uint at = count, soonest = NONE;
    for (uint i = 0u; i < count; i++) {
        Effect effect = effects[first + i];
        uint left = skillOf(effect) == skillOf(fresh) ? 0u : skills[skillOf(effect)].duration - ageOf(effect) + 1u;
        if (left < soonest && (left == 0u || count == arcana.effects)) {
            at = i;
            soonest = left;
        }
    }
    if (at < count && soonest != 0u) atomicAdd(skillTallies[skillOf(effects[first + at])].ousted, 1u);
    count += uint(at == count);
    effects[first + at] = fresh;
}

// The iterations that an effect has had by an age. The first comes with the dose.
uint iterationsBy(Skill skill, uint age) { return min(quotient(age * skill.iterations, skill.duration) + 1u, skill.iterations); }

// The ticks from an age until its next iteration, or its end.
uint ticksToNext(Skill skill, uint age) {
    return quotient(iterationsBy(skill, age) * skill.duration + skill.iterations - 1u, skill.iterations) - age;
}
