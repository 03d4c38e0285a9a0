// Where a spell that follows a target is bound for now.
#include "skill/path.glsl"
#include "unit/unit.glsl"

readonly buffer Motions { Motion motions[]; };

// The slot of its target, living or dead, or NONE.
uint followedBy(Spell spell, Skill skill) {
    bool follows = skill.targeting == AT_ONE && spell.target != NONE && spell.ticks >> 16 == 0u;
    return follows && badges[follows ? spell.target : 0u].id == spell.targetID ? spell.target : NONE;
}

ivec2 landingOf(Spell spell, Skill skill) {
    uint target = followedBy(spell, skill);
    return target == NONE ? spell.to : motions[target].position;
}
