// Reads a unit's orders.
#include "base/arithmetic.glsl"
#include "order/records.glsl"
#include "unit/lives.glsl"
#include "unit/unit.glsl"

readonly buffer Duties { Duty duties[]; };
readonly buffer Groups { Group groups[]; };

bool leadsToPlace(uint action) { return action <= ATTACK_PLACE; }

bool isDisarmed(Course course) { return (course.flags & DISARMED) != 0u; }

// Whether a unit picks targets of its own.
bool heedsEnemies(uint action, Course course) {
    if (isDisarmed(course)) return false;
    return action == MOVE ? (course.flags & (ARRIVED | SETTLED)) != 0u : action != FOLLOW && action != CHASE;
}

// How far it goes for a target that is out of reach. In ranks it heeds only the closest.
int leashOf(uint action, Course course, Kind kind) {
    if ((course.flags & STEADFAST) != 0u) return 0;
    return (course.flags & IN_RANKS) != 0u ? min(kind.search, 4 * kind.radius + kind.outerReach) : kind.search;
}

// Whether a shooter leaves its place to bring a target within range.
bool closesIn(uint action) { return action == ATTACK_PLACE || action == HUNT || action == CHASE; }
