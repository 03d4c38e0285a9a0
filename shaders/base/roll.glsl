// Lists the few units that need a dear pass, which is then dispatched for them alone.
// The order of a list varies from run to run.
#include "base/invocation.glsl"
#include "base/records.glsl"

buffer ShortRoll { Roll roll[]; };

uint placeOnRoll() {
    uint place = atomicAdd(roll[0].count, 1u);
    if (startsGroup(place)) {
        atomicMax(roll[0].groups.x, groupsUpTo(place).x);
        atomicMax(roll[0].groups.y, groupsUpTo(place).y);
    }
    return place;
}
