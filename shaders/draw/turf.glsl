// The colour of flat ground, before it is lit.
#include "draw/terrain.glsl"

const vec3 OFF_MAP = vec3(0.82, 0.85, 0.9);

// Metres, which are negative on the map.
float pastEdge(vec2 offset) {
    vec2 past = max(offsetOf(ivec2(0)) - offset, offset - offsetOf(ground.size));
    return max(past.x, past.y);
}

// A pixel is that many metres wide. Its mean side is longer, on ground that is seen from low down.
// What lies off the map is dimmed grass.
vec3 turfAt(vec2 offset, float pixel, float mean) {
    Grain grain = grainAt(offset, mean);
    vec3 plain = terrainColor(PLAIN) * grass(grain), paint = plain;
#ifndef ALL_GRASS
    Blend blend = blendAt(offset);
    paint = builtOn(paintOf(blend, grain), blend, grain, pixel, blend.kinds.x / blend.weight);
#endif
    return mix(paint, plain * OFF_MAP, clamp(0.5 + pastEdge(offset) / mean, 0.0, 1.0));
}
