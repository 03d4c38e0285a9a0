// Fills the second half of the coarse grid, which leaves buildings out, so that a fence does not
// distract a search for units. Reads bodies. An invocation is a body.
#include "base/invocation.glsl"
#include "grid/query.glsl"

buffer Occupants { uint occupants[]; };

void main() {
    if (invocation() >= crowdCount()) return;
    Body body = bodies[invocation()];
    if ((body.traits & OPEN) != 0u) atomicOr(occupants[crowdPresenceOf(body.position >> grid.coarseShift)], 1u << nationOf(body));
}
