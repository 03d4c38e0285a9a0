// Reads a unit's orders.
#include "base/arithmetic.glsl"
#include "order/records.glsl"
#include "unit/unit.glsl"

readonly buffer Duties { Duty duties[]; };
readonly buffer Groups { Group groups[]; };
readonly buffer Lives { int lives[]; };

bool leadsToPlace(uint action) { return action <= ATTACK_PLACE; }

// Whether a unit picks targets of its own.
bool heedsEnemies(uint action, Course course) {
    return action == MOVE ? (course.flags & (ARRIVED | SETTLED)) != 0u : action != FOLLOW && action != CHASE;
}
