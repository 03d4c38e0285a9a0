// Puts a cast's splits, or a recast, in the lowest vacant places of the pool. Reads the prefix sum of the places
// wanted and of those vacant; writes those places, and the totals. An invocation is a launch.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "skill/path.glsl"
#include "skill/talent.glsl"
#include "skill/vacancy.glsl"

uniform ShortRoll { Roll roll; };
readonly buffer Launches { uvec2 launches[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Biddings { Bidding biddings[]; };
buffer Spells { Spell spells[]; };
buffer Authorships { Authorship authorships[]; };
writeonly buffer SpellDues { uint spellDues[]; };
buffer SkillTallies { SkillTally skillTallies[]; };

const uint LONGEST_SPELL = 2400u;

uint flightTime(Skill skill, int span) {
    uint way = uint(skill.trail == CIRCULAR_TRAIL ? LAPS * span : span) + uint(skill.height);
    return clamp(quotient(way, uint(skill.speed)), skill.quickest, LONGEST_SPELL);
}

// An area leads its target, and a vector runs on through it.
ivec2 aimAt(uint target, ivec2 from, Skill skill) {
    Motion body = motions[target];
    Ray way = rayOf(body.position - from);
    if (skill.targeting == AT_AREA) return body.position + shrink(unpackPair(body.velocity) * int(flightTime(skill, way.span)), VELOCITY_BITS);
    return skill.targeting == ALONG_VECTOR && skill.trail != CIRCULAR_TRAIL ? from + along(way.direction, skill.range) : body.position;
}

Spell splitFrom(Spell spell, Skill skill, Authorship author) {
    Ray way = rayOf(spell.to - spell.from);
    uint split = legOf(author) == 0u ? splitOf(author) : 0u;
    int angle = skill.targeting == ALONG_VECTOR && skill.trail == CIRCULAR_TRAIL ? 0 : fanOf(skill, split);
    way.span = min(way.span, skill.range);
    if (burstsRoundCaster(skill, author)) {
        way = Ray(way.span == 0 ? directionAt(0) : way.direction, skill.radius);
        angle = int(quotient(split << 16, skill.splits));
    }
    if (skill.targeting != AT_ONE) spell.to = spell.from + along(turnedBy(way.direction, angle), way.span);
    spell.ticks = flightTime(skill, way.span);
    return spell;
}

void main() {
    if (invocation() >= roll.count) return;
    uint source = launches[invocation()].x, state = launches[invocation()].y;
    bool recasts = source >= arcana.firstWant, atPlace = (state & AT_PLACE) != 0u;
    uint earlier = recasts ? source - arcana.firstWant : 0u, slot = recasts ? 0u : source, target = atPlace ? slot : state & SLOT_MASK;
    Badge badge = badges[slot];
    uint own = skillIn(setAt(talents[statsRowOf(badge)], state >> PLACE_SHIFT & SKILLS_EACH - 1u), badge.id);
    Authorship author = Authorship(slot | own << SKILL_SHIFT, badge.id, nationOf(badge), 0u);
    if (recasts) author = authorships[earlier];
    Skill skill = skills[skillOf(author)];

    Bidding bidding = biddings[atPlace ? state & BIDDING_MASK : 0u];
    ivec2 from = recasts ? endOf(spells[earlier], skill, author) : motions[slot].position;
    if (atPlace && bidding.from.x >= 0 && skill.targeting == ALONG_VECTOR) from = bidding.from;
    Spell spell = Spell(from, atPlace ? bidding.to : aimAt(target, from, skill), clock.tick, 0u, atPlace ? NONE : target, badges[target].id);
    author = Authorship(author.caster, author.id, author.marks + (uint(recasts) << LEG_SHIFT), 0u);

    uint count = recasts ? 1u : skill.splits, launched = 0u;
    for (uint i = 0u; i < count; i++) {
        uint place = vacancyOf(rankOf(source) + i);
        if (place != NONE) {
            Spell split = splitFrom(spell, skill, author);
            spells[place] = split;
            authorships[place] = author;
            spellDues[place] = clock.tick + (skill.targeting == ALONG_VECTOR ? SWEEP_TICKS : flightOf(split));
            launched++;
        }
        author.marks += 1u << SPLIT_SHIFT;
    }
    atomicAdd(skillTallies[skillOf(author)].casts, uint(!recasts));
    atomicAdd(skillTallies[skillOf(author)].spells, launched);
    if (launched < count) atomicAdd(skillTallies[skillOf(author)].dropped, count - launched);
}
