// Keeps each unit's count of attackers.
#include "unit/unit.glsl"

buffer Attackers { uint attackers[]; };

// What a fighter that is not shooting adds to its target's count.
uint weightOf(Fighter fighter) { return uint(phaseOf(fighter) != SEARCHING) | uint(phaseOf(fighter) == ATTACKING) << STRIKERS_SHIFT; }
