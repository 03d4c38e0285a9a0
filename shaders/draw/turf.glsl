// The colour of the ground, before it is lit.
#include "draw/terrain.glsl"

const vec3 OFF_MAP = vec3(0.82, 0.85, 0.9);

// Metres, which are negative on the map.
float pastEdge(vec2 offset) {
    vec2 past = max(offsetOf(ivec2(0)) - offset, offset - offsetOf(ground.size));
    return max(past.x, past.y);
}

// A pixel is that many metres wide. Its mean side is longer, on ground that is seen from low down.
// What lies off the map is dimmed, and is grass but for a share of sea.
vec3 turfAt(vec2 offset, float pixel, float mean, float sea) {
    Grain grain = grainAt(offset, mean);
    vec3 plain = unpackUnorm4x8(terrainColors[PLAIN]).rgb * grass(grain), paint = plain;
#ifndef ALL_GRASS
    paint = terrainAt(offset, grain, pixel);
#ifndef FLAT_GROUND
    plain = mix(plain, unpackUnorm4x8(terrainColors[OPEN_WATER]).rgb * (1.0 + ripplesOf(grain)), sea);
#endif
#endif
    return mix(paint, plain * OFF_MAP, clamp(0.5 + pastEdge(offset) / mean, 0.0, 1.0));
}
