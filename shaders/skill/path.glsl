// Where a spell is on its way.
#include "building/outline.glsl"
#include "skill/skill.glsl"

const int PROGRESS_BITS = 12;
const int WHOLE_WAY = 1 << PROGRESS_BITS;
const int LAPS = 3; // of a circular trail: one outwards, and two at its full distance

ivec2 turnedBy(ivec2 direction, int angle) {
    ivec2 turn = directionAt(angle);
    return along(direction, turn.x) + along(rightOf(direction), turn.y);
}

// The first split goes true, and the rest to either side in turn.
int fanOf(Skill skill, uint split) { return int(split + 1u >> 1) * ((split & 1u) != 0u ? skill.fan : -skill.fan); }

// From 0 at both ends of the way to WHOLE_WAY in its middle.
int archAt(int progress) { return progress * (WHOLE_WAY - progress) >> PROGRESS_BITS - 2; }

uint flightOf(Spell spell) { return spell.ticks & 0xFFFFu; }

int progressAfter(Spell spell, uint ticks) {
    return int(quotient(min(ticks, flightOf(spell)) << PROGRESS_BITS, max(flightOf(spell), 1u)));
}

struct Path {
    ivec2 from;
    Ray way;
    int phase; // of its wave or its laps, which spaces the splits evenly
    int bow;   // to the right, at its middle. It parts the splits that have one target
};

Path pathOf(Spell spell, Skill skill, uint split) {
    Ray way = rayOf(spell.to - spell.from);
    way.span = min(way.span, 120000);
    int bow = skill.targeting == AT_ONE ? along(directionAt(fanOf(skill, split)), way.span >> 1).y : 0;
    return Path(spell.from, way, int(quotient(split << 16, skill.splits)), bow);
}

ivec2 pointOn(Path path, Skill skill, int progress) {
    if (skill.trail == CIRCULAR_TRAIL) {
        int behind = (WHOLE_WAY - progress) * ((LAPS << 16) + path.phase) >> PROGRESS_BITS;
        return path.from + along(turnedBy(path.way.direction, -behind), shrink(path.way.span * min(LAPS * progress, WHOLE_WAY), PROGRESS_BITS));
    }
    int arch = archAt(progress), aside = shrink(path.bow * arch, PROGRESS_BITS);
    if (skill.trail == SINUSOIDAL_TRAIL) {
        // The wave dies away at both ends, whatever its phase.
        int swing = skill.sway * min(2 * arch, WHOLE_WAY) >> PROGRESS_BITS;
        aside += along(directionAt((progress * int(skill.waves) << 16 - PROGRESS_BITS) + path.phase), swing).y;
    }
    return path.from + along(path.way.direction, shrink(path.way.span * progress, PROGRESS_BITS)) + along(rightOf(path.way.direction), aside);
}

bool burstsRoundCaster(Skill skill, Authorship author) { return has(skill, ROUND_CASTER) && legOf(author) == 0u; }

// Where one that has ended did so: the middle of its area, or the head of its vector.
ivec2 endOf(Spell spell, Skill skill, Authorship author) {
    if (skill.targeting != ALONG_VECTOR) return burstsRoundCaster(skill, author) ? spell.from : spell.to;
    return pointOn(pathOf(spell, skill, splitOf(author)), skill, progressAfter(spell, spell.ticks >> 16));
}
