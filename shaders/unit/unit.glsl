// Reads who a unit is, and its stats.
#include "unit/records.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Kinds { Kind kinds[]; };
readonly buffer Nations { Nation nations[]; };

const uint SLOT_MASK = 0xFFFFFFu;

uint nationOf(Badge badge) { return badge.marks >> NATION_SHIFT & 31u; }

uint armyOf(Badge badge) { return badge.marks >> ARMY_SHIFT; }

// The one way to a unit's stats: its row in this table, and in those of each system. A pass that reads health,
// strength, defence, speed or the times of blows gives the slot too, and boosts.glsl adds the unit's own effects.
uint statsRowOf(Badge badge) { return badge.row; }

Kind statsOf(Badge badge) { return kinds[statsRowOf(badge)]; }

bool isBuilding(Kind kind) { return kind.footprint != 0u; }

uint enemiesOf(Badge badge) { return nations[nationOf(badge)].enemies; }

bool among(uint nation, uint nationSet) { return (nationSet >> nation & 1u) != 0u; }

uint phaseOf(Fighter fighter) { return fighter.state >> PHASE_SHIFT & 3u; }

bool isShooting(Fighter fighter) { return (fighter.state & SHOOTING) != 0u; }

bool isRouting(Fighter fighter) { return (fighter.state & ROUTING) != 0u; }

uint targetOf(Fighter fighter) { return fighter.state & SLOT_MASK; }
