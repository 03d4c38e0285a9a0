// Places a drop of rain as a thin triangle. A drop has no state: it lies in a lattice that falls through a box
// before the eye. There are boxes of three sizes, so that rain has depth. An invocation is a corner.
#include "base/arithmetic.glsl"
#include "draw/floor.glsl"
#include "draw/glow.glsl"
#include "draw/point.glsl"

uniform Params { RainParams params; };

out vec4 paint;
out float aside; // from -1 to 1 across it

const vec3 SIDES = vec3(16.0, 64.0, 128.0); // of the boxes; each divides RAIN_PERIOD
const float EXPOSURE = 0.04;   // seconds, in the smallest box
const float WIDTH = 0.004;
const float NEAREST = 0.05;    // of a box's side
const float USUAL_FOCAL = 1.4; // in heights of the picture

void main() {
    uint drop = uint(gl_VertexID) / 3u, corner = uint(gl_VertexID) % 3u, seed = scramble(drop + 1u), tier = min(drop % 4u, 2u);
    vec4 whims = vec4(unpackUnorm2x16(seed), unpackUnorm2x16(scramble(seed)));
    float side = SIDES[tier], scale = sqrt(side / SIDES[0]);
    // Through a narrow field the box lies farther off, where the picture is as wide as it usually is.
    float beyond = clamp(0.6 * side * (view.focal / (USUAL_FOCAL * view.size.y) - 1.0), 0.0, max(0.8 * length(view.eye.xyz) - side, 0.0));
    vec3 middle = (0.5 + beyond / side) * view.forward.xyz, fromEye = side * (fract(whims.xyz - params.fallen.xyz / side - middle + 0.5) - 0.5 + middle);
    vec3 point = view.eye.xyz + fromEye, way = vec3(WIND * float(RAIN_CARRIED) / 100.0, -float(RAIN_FALL)) * EXPOSURE * scale * (0.7 + 0.6 * whims.w);
    vec3 head = seenFromEye(point), tail = seenFromEye(point - way);

    float pixels = WIDTH * scale * view.focal / head.z, width = max(pixels, 0.9), inside = (head.z - beyond) / side;
    float strength = (0.25 + 0.3 * whims.w) * sqrt(pixels / width) * smoothstep(NEAREST, 3.0 * NEAREST, inside) * (1.0 - smoothstep(0.75, 1.0, inside));
    vec3 light = 0.12 + 0.7 * SKYLIGHT + 0.45 * HAZE + 0.8 * glowAt(vec3(point.xy, point.z - floorAt(point.xy)));
    paint = vec4(light, 0.8) * strength * (corner == 2u ? 0.3 : 1.0);
    aside = corner == 2u ? 0.0 : 2.0 * float(corner) - 1.0;

    vec2 along = pixelOf(head) - pixelOf(tail), across = vec2(-along.y, along.x) * inversesqrt(dot(along, along) + 1e-6);
    vec3 seen = corner == 2u ? tail : head;
    seen.xy += across * aside * width * seen.z / view.focal;
    // From high up, drops are nearer than anything else that is drawn.
    vec2 at = 2.0 * pixelOf(seen) / view.size - 1.0;
    gl_Position = min(head.z, tail.z) < NEAREST * side ? vec4(0.0, 0.0, 2.0, 1.0) : vec4(at, depthOf(seen, 0.0), 1.0);
}
