// Paints the ground, and dims what lies off the map. An invocation is a pixel.
#include "draw/terrain.glsl"

in vec3 ray;
out vec4 color;

void main() {
    float slope = max(-ray.z, 1e-5), depth = view.eye.z / slope;
    vec2 offset = view.eye.xy + ray.xy * depth;
    // A pixel's mean side, which is longer than its width on ground that is seen from low down.
    float pixel = depth / view.focal, mean = pixel * inversesqrt(min(slope, 1.0));
    Grain grain = grainAt(offset, mean);
    vec2 past = max(offsetOf(ivec2(0)) - offset, offset - offsetOf(ground.size));
    float outside = clamp(0.5 + max(past.x, past.y) / mean, 0.0, 1.0);
    vec3 plain = unpackUnorm4x8(terrainColors[PLAIN]).rgb * grass(grain), paint = plain;
#ifndef ALL_GRASS
    paint = terrainAt(offset, grain, pixel);
#endif
    color = vec4(mix(mix(paint, plain * vec3(0.82, 0.85, 0.9), outside), HAZE, hazeAt(depth)), 1.0);
}
