// Whom a skill may touch.
#include "skill/skill.glsl"

readonly buffer Sides { uvec2 sides[]; }; // by nation: its enemies, and its allies with itself

uint nationsFor(Skill skill, uint nation) { return has(skill, HELPS_ALLIES) ? sides[nation].y : sides[nation].x; }
