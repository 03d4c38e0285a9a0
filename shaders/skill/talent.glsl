// Reads which skills a unit has, and its mana.
#include "skill/skill.glsl"
#include "unit/unit.glsl"

readonly buffer Talents { Talent talents[]; };
readonly buffer Auras { Aura auras[]; };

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

int fullManaOf(uint slot, Talent talent) { return max(talent.mana + auras[slot].mana, 0); }

uint restOf(Adept adept, uint place) { return (place < 2u ? adept.rests.x : adept.rests.y) >> (place & 1u) * 16u & 0xFFFFu; }
