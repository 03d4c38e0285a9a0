// Lists work for a later pass. The list's order varies from run to run, so no result may depend on it.
#include "grid/records.glsl"

buffer MissileRoll { Roll missileRoll[]; };

uint enrol() {
    uint place = atomicAdd(missileRoll[0].count, 1u);
    if (startsGroup(place)) {
        atomicMax(missileRoll[0].groups.x, groupsUpTo(place).x);
        atomicMax(missileRoll[0].groups.y, groupsUpTo(place).y);
    }
    return place;
}
