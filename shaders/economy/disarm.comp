// Keeps a loaded worker, and a building that is not finished, from fighting. Whatever gives a unit a new course
// takes the mark away, as its next look round does, so it is set in every tick.
// Reads burdens; writes courses. An invocation is a slot.
#include "base/invocation.glsl"
#include "economy/records.glsl"
#include "order/records.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

readonly buffer Burdens { Burden burdens[]; };
buffer Courses { Course courses[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    Burden burden = burdens[slot];
    if (burden.load != 0u && burden.owner == badges[slot].id + 1u) courses[slot].flags |= DISARMED;
}
