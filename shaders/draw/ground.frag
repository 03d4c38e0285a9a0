// Paints flat ground. An invocation is a pixel.
#include "draw/glow.glsl"
#include "draw/turf.glsl"

in vec3 ray;
out vec4 color;

void main() {
    float slope = max(-ray.z, 1e-5), depth = view.eye.z / slope, pixel = depth / view.focal;
    vec2 offset = view.eye.xy + ray.xy * depth;
    vec3 paint = turfAt(offset, pixel, pixel * inversesqrt(min(slope, 1.0)));
    vec3 point = vec3(offset, 0.0), lit = litGround(paint, vec3(0.0, 0.0, 1.0), point, glowAt(point), 1.0);
    color = vec4(mix(lit, horizonOver(gl_FragCoord.x), hazeAt(depth)), 1.0);
}
