// Reads the veil.
#include "draw/veil.glsl"

readonly buffer Veils { uint veils[]; };

float unitsNear(vec2 offset) {
    vec2 at = onVeil(offset);
    if (!isOnVeil(at)) return 0.0;
    return dot(vec4(veils[veilIndex(at, 0)], veils[veilIndex(at, 1)], veils[veilIndex(at, 2)], veils[veilIndex(at, 3)]), veilWeights(at)) / VEIL_FULL;
}

// How far a tree of some height is to be seen through, from 0 to 1: it hides units, or is next to the eye.
// Above 1 it would fill the picture, and is to be left out.
float veilOf(vec3 foot, float height) {
    const float LONGEST = 2.5; // heights, over which it is taken to hide the ground
    vec3 way = foot + vec3(0.0, 0.0, 0.6 * height) - view.eye.xyz;
    vec2 hidden = way.xy * height / max(-way.z, length(way.xy) / LONGEST + 0.01);
    float units = max(unitsNear(foot.xy + 0.3 * hidden), unitsNear(foot.xy + 0.75 * hidden));
    return max(smoothstep(0.15, 0.6, units), (1.5 - length(way) / height) / 0.6);
}
