// Notes where living units stand in or beside woods, so that the trees before them can be seen through.
// Reads lives, positions and pages. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/land.glsl"
#include "draw/veil.glsl"
#include "unit/unit.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
buffer Veils { uint veils[]; };

void main() {
    uint slot = invocation();
    if (slot >= view.slots || lives[slot] <= 0 || isBuilding(statsOf(badges[slot]))) return;
    ivec2 position = motions[slot].position;
    vec2 at = onVeil(offsetOf(position));
    Leaf leaf = leafAt(position);
    if (!isOnVeil(at) || unpackSnorm4x8(pageSamples[sampleIndex(leaf.slot, squareOf(leaf))].cover).z < -0.99) return;
    vec4 weights = min(4.0 * veilWeights(at), 1.0) * VEIL_FULL;
    for (int corner = 0; corner < 4; corner++) atomicMax(veils[veilIndex(at, corner)], uint(weights[corner]));
}
