// Places a unit's quad in one layer. Reads who it is, where, and how it fares. An invocation is a
// corner of a slot's quad.
#include "draw/noise.glsl"
#include "unit/unit.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Fighters { Fighter fighters[]; };

out vec2 point;        // in radii from the unit's centre, east and south
flat out vec2 forward;
flat out vec3 livery;
flat out float pixel;  // in radii
flat out float blade;  // how far its weapon reaches, in radii; 0 for none
flat out float remains; // of a corpse, from 1 down to 0; -1 for the living

const float LEAST_RADIUS = 0.8; // pixels
const float EXTENT = 1.9;       // radii that hold a sprite with its weapon or shadow
const float WOUNDED = 0.45;     // the brightness left at death's door
const float GRAIN = 0.25;       // how much brightness varies among units too small to have outlines
const float RADIANS = 6.2831853 / 65536.0;

float remainsOf(int life, Kind kind) {
    return clamp(float(kind.deadTime + life) / float(max(kind.sinkTime, 1)), 0.0, 1.0);
}

float bladeOf(Fighter fighter, Kind kind) {
    if (kind.strength == 0u) return 0.0;
    return (fighter.state & SWINGING) != 0u ? 1.8 : 1.4;
}

void main() {
    uint slot = uint(gl_InstanceID) * params.quads + uint(gl_VertexID >> 2);
    int life = slot < params.slots ? lives[slot] : VACANT;
    if (life == VACANT || life <= 0 && params.layer == UPPER_LAYER) {
        gl_Position = vec4(2.0, 2.0, 0.0, 1.0); // all four corners on one point, out of view
        return;
    }
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    Motion motion = motions[slot];

    float radius = max(float(kind.radius) / MILLIMETRES, LEAST_RADIUS * params.pixel);
    float heading = float(motion.heading & 0xFFFFu) * RADIANS;
    float vigour = clamp(float(life) / float(kind.health), 0.0, 1.0);
    pixel = params.pixel / radius;
    point = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0) * EXTENT;
    forward = vec2(cos(heading), sin(heading));
    livery = unpackUnorm4x8(nations[nationOf(badge)].color).rgb * mix(WOUNDED, 1.0, vigour);
    livery *= 1.0 + GRAIN * smoothstep(0.3, 0.8, pixel) * speck(ivec2(badge.id, 0), 0);
    blade = bladeOf(fighters[slot], kind);
    remains = life > 0 ? -1.0 : remainsOf(life, kind);
    gl_Position = toClip() * vec4(offsetOf(motion.position) + point * radius, 0.0, 1.0);
}
