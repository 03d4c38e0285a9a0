// Reads a unit's stats as they are now.
#include "unit/boostof.glsl"
#include "unit/unit.glsl"

Kind statsOf(Badge badge, uint slot) { return boosted(statsOf(badge), boostOf(slot)); }
