// Reads a unit's orders.
#include "base/arithmetic.glsl"
#include "order/records.glsl"
#include "unit/unit.glsl"

readonly buffer Duties { Duty duties[]; };
readonly buffer Groups { Group groups[]; };
readonly buffer Quarries { Quarry quarries[]; };
readonly buffer Lives { int lives[]; };

bool leadsToPlace(uint action) { return action <= ATTACK_PLACE; }

// The slot of the living unit that a group chases, or NONE.
uint quarryOf(uint group) {
    if (groups[group].action != CHASE) return NONE;
    Quarry quarry = quarries[group];
    return quarry.slot != NONE && lives[quarry.slot] > 0 && badges[quarry.slot].id == quarry.id ? quarry.slot : NONE;
}

// Whether a unit picks targets of its own.
bool heedsEnemies(uint action, Course course) {
    return action == MOVE ? (course.flags & (ARRIVED | SETTLED)) != 0u : action != FOLLOW && action != CHASE;
}
