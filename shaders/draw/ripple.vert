// Places the splash of a drop on the ground before the eye, as a point. An invocation is a place that is splashed again and again.
#include "base/arithmetic.glsl"
#include "draw/floor.glsl"
#include "draw/glow.glsl"
#include "draw/point.glsl"

flat out vec4 paint;
flat out vec4 ring; // its middle in pixels, and one over its radii

const int SIDE_BITS = 15; // of the square that they fill, in millimetres
const float LIFE = 0.4, RADIUS = 0.13, LARGEST = 40.0; // the last in pixels

void main() {
    float side = float(1 << SIDE_BITS) / MILLIMETRES, lives = secondsNow() / LIFE + fract(float(gl_VertexID) * 0.618034), age = fract(lives);
    vec2 whims = unpackUnorm2x16(scramble(scramble(uint(gl_VertexID)) + uint(lives)));
    // The square lies where the lower part of the picture meets the ground, and its splashes keep to the map.
    vec3 low = rayThrough(vec2(0.0, -1.0));
    vec2 middle = view.eye.xy + low.xy * view.eye.z / max(-low.z, 0.1) + view.forward.xy * 0.45 * side;
    vec2 within = fract(whims - (middle + vec2(view.centre & (1 << SIDE_BITS) - 1) / MILLIMETRES) / side) - 0.5, at = middle + within * side;
    vec3 point = vec3(at, floorAt(at)), seen = seenFromEye(point);
    float steep = max(normalize(view.eye.xyz - point).z, 0.25), radius = min(RADIUS * (0.25 + 0.75 * age) * view.focal / max(seen.z, 0.1), LARGEST);
    float strength = 0.5 * (1.0 - age) * (1.0 - smoothstep(0.35, 0.5, length(within))) * smoothstep(0.8, 2.5, radius);
    paint = vec4(0.1 + 0.6 * SKYLIGHT + 0.4 * HAZE + glowAt(vec3(at, 0.0)), 0.7) * strength;
    ring = vec4(pixelOf(seen), 1.0 / (radius * vec2(1.0, steep)));
    bool shows = seen.z > view.nearest && strength > 0.01;
    gl_Position = vec4(2.0 * ring.xy / view.size - 1.0, shows ? depthOf(seen, RADIUS / steep + slackAt(point, 0.0)) : 2.0, 1.0);
    gl_PointSize = 2.0 * radius + 1.0;
}
