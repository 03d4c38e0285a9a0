// Reads whom a group chases.
#include "order/duty.glsl"

readonly buffer Quarries { Quarry quarries[]; };

// The slot of the living unit that a group chases, or NONE.
uint quarryOf(uint group) {
    if (groups[group].action != CHASE) return NONE;
    Quarry quarry = quarries[group];
    return quarry.slot != NONE && lives[quarry.slot] > 0 && badges[quarry.slot].id == quarry.id ? quarry.slot : NONE;
}
