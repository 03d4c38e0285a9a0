// Places a corner of a health bar, on whole pixels.
#include "draw/emblems.glsl"
#include "draw/point.glsl"

flat out vec4 filled; // its lower left and upper right
flat out vec3 paint;

const float ROOF_SHARE = 0.85; // of a building's height, which counts its flags

void main() {
    Emblem emblem = emblemOfVertex();
    Hull hull = hullOf(emblem);
    vec2 state = unpackHalf2x16(emblem.state);
    vec3 seen = seenFromEye(vec3(emblem.at, floorAt(emblem.at) + (hull.ring == 0.0 ? ROOF_SHARE : 1.0) * hull.height));
    vec4 bar = barOver(pixelOf(seen), (hull.ring == 0.0 ? max(hull.halves.x, hull.halves.y) : hull.ring) * view.focal / seen.z);
    vec2 corner = bar.xy + 0.5 * bar.zw + cornerOfVertex() * (0.5 * bar.zw + 1.0);
    filled = vec4(bar.xy, bar.xy + vec2(ceil(state.x * bar.z), bar.w));
    paint = healthColorOf(state.y);
    gl_Position = emblem.marks >> 24 == 0u || seen.z < view.nearest ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(2.0 * corner / view.size - 1.0, 0.0, 1.0);
}
