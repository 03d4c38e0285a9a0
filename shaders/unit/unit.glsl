// Reads who a unit is, and its stats.
#include "unit/records.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Kinds { Kind kinds[]; };
readonly buffer Nations { Nation nations[]; };

const uint SLOT_MASK = 0xFFFFFFu;

uint nationOf(Badge badge) { return badge.marks >> NATION_SHIFT & 31u; }

uint armyOf(Badge badge) { return badge.marks >> ARMY_SHIFT; }

// The one way to a unit's stats.
Kind statsOf(Badge badge) { return kinds[badge.marks & 255u]; }

uint enemiesOf(Badge badge) { return nations[nationOf(badge)].enemies; }

bool among(uint nation, uint nationSet) { return (nationSet >> nation & 1u) != 0u; }

uint phaseOf(Fighter fighter) { return fighter.state >> PHASE_SHIFT & 3u; }

uint targetOf(Fighter fighter) { return fighter.state & SLOT_MASK; }
