// Reads which buildings a group is to attack.
#include "building/outline.glsl"
#include "building/records.glsl"
#include "order/records.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

readonly buffer Assaults { Assault assaults[]; };

Assault assaultOf(uint group) { return assaults[min(group, clock.commands)]; }

// Whether a group is set on a building, if that is hostile.
bool isOrderedDown(Assault assault, Badge theirs, Motion body, Kind kind) {
    if (assault.aim == IN_BREACH) return gapTo(assault.centre, body, kind) <= int(assault.which);
    return assault.aim == ANY_BUILDING || assault.aim == OF_TARGET_ARMY && armyOf(theirs) == assault.which;
}

// Whether a unit leaves all other buildings alone. One on its way does, or it would never go round a fence.
bool sparesBuildings(Assault assault, uint action, Course course) {
    bool atRest = action == STAND || action <= ATTACK_PLACE && (course.flags & (ARRIVED | SETTLED)) != 0u;
    return assault.aim != WHEN_AT_REST || !atRest;
}
