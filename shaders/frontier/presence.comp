// Reports the plots of a streamed map on which units stand. Of two that want one place, the
// higher has it, and the other comes in a later tick. An invocation is a slot.
#include "base/invocation.glsl"
#include "frontier/records.glsl"
#include "ground/ground.glsl"
#include "unit/clock.glsl"
#include "unit/records.glsl"

uniform Params { PresenceParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
buffer Presence { uint presence[]; };

void main() {
    uint slot = params.first + invocation();
    if (invocation() >= params.slots || lives[slot] == VACANT) return;
    uvec2 at = uvec2(cellOf(clamp(motions[slot].position, ivec2(0), ground.size - 1)) >> TILE_BITS + PLOT_BITS);
    uint plot = at.y << PLOT_LINE_BITS | at.x;
    atomicMax(presence[randomOf(plot, FOR_PRESENCE) & PRESENCE_PLACES - 1u], plot + 1u);
}
