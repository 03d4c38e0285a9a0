// Reads the table of skills.
#include "base/arithmetic.glsl"
#include "skill/records.glsl"

uniform Extents { Arcana arcana; };
readonly buffer Skills { Skill skills[]; };

bool has(Skill skill, uint flag) { return (skill.flags & flag) != 0u; }

uint skillOf(Authorship author) { return author.caster >> SKILL_SHIFT; }

uint splitOf(Authorship author) { return author.marks >> SPLIT_SHIFT & 255u; }

uint legOf(Authorship author) { return author.marks >> LEG_SHIFT; }
