// A routing unit has no target, so its Fighter holds the way that it runs in place of the nearest gap.
#include "base/arithmetic.glsl"
#include "unit/records.glsl"

// A direction, or zero while it cowers.
ivec2 flightOf(Fighter fighter) { return unpackPair(uint(fighter.nearest)); }

// Its next blow or shot is no sooner for having run.
Fighter fleeing(Fighter was, ivec2 direction) { return Fighter(ROUTING, 0u, was.clocks & 0xFFFFu, int(packPair(direction))); }
