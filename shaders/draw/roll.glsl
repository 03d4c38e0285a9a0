// Appends to the list that a later pass is dispatched over. Its order varies from run to run.
#include "base/invocation.glsl"
#include "draw/records.glsl"

buffer Rolls { Roll roll[]; };

uint enrol() {
    uint place = atomicAdd(roll[0].count, 1u);
    if (startsGroup(place)) {
        atomicMax(roll[0].groups.x, groupsUpTo(place).x);
        atomicMax(roll[0].groups.y, groupsUpTo(place).y);
    }
    return place;
}
