// Reads which skills a unit has.
#include "skill/skill.glsl"
#include "unit/unit.glsl"

readonly buffer Talents { Talent talents[]; };

const int PLACE_SHIFT = 24; // of a skill among a unit's own, in a chant's state

uint placeOf(Chant chant) { return chant.state >> PLACE_SHIFT & SKILLS_EACH - 1u; }

uint setAt(Talent talent, uint place) {
    return place < 2u ? place == 0u ? talent.skills.x : talent.skills.y : place == 2u ? talent.skills.z : talent.skills.w;
}

// For a set that is not empty, the one that a unit has.
uint skillIn(uint set, uint id) {
    uint count = max(set >> 16, 1u);
    return (set & 0xFFFFu) + id - quotient(id, count) * count;
}
