// Reads a unit's boost. A battle with no skills has one, of zeros, for all.
#include "unit/boost.glsl"

readonly buffer Boosts { Boost boosts[]; };

Boost boostOf(uint slot) { return boosts[min(slot, uint(boosts.length()) - 1u)]; }
