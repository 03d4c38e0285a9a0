// Paints flat ground. An invocation is a pixel.
#include "draw/glow.glsl"
#include "draw/turf.glsl"

in vec3 ray;
out vec4 color;

void main() {
    float slope = max(-ray.z, 1e-5), depth = view.eye.z / slope, pixel = depth / view.focal;
    vec2 offset = view.eye.xy + ray.xy * depth;
    vec3 paint = turfAt(offset, pixel, pixel * inversesqrt(min(slope, 1.0)), 0.0);
    color = vec4(mix(paint * (1.0 + glowAt(vec3(offset, 0.0))), HAZE, hazeAt(depth)), 1.0);
}
