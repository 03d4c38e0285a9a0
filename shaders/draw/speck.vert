// Places a unit that is too far for its shape to show, as a dot of its mean colour.
// An invocation is a unit that cull.comp listed from the back.
#include "draw/glow.glsl"
#include "draw/look.glsl"
#include "draw/point.glsl"

readonly buffer InSight { uint sighted[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };

out vec4 paint;

const float LEAST_SIDE = 1.5; // pixels
const float BOLDNESS = 1.3;   // it stands for its shadow too, and a point may be drawn round

void main() {
    uint slot = sighted[view.slots - 1u - uint(gl_VertexID)];
    Badge badge = badges[slot];
    Look look = looks[typeOf(badge)];
    Motion motion = motions[slot];
#ifdef ANIMALS
    look = resized(look, guises[slot]);
    float lift = max(guises[slot].lift, 0.0);
#else
    const float lift = 0.0;
#endif
    bool alive = lives[slot] > 0;
    vec2 step = alive ? vec2(unpackPair(motion.velocity)) / (MILLIMETRES * float(1 << VELOCITY_BITS)) : vec2(0.0);
    vec3 middle = footOf(motion.position) + vec3(-view.lag * step, lift + (alive ? 0.45 * look.stature : 0.0)), seen = seenFromEye(middle);
    float steep = normalize(view.eye.xyz - middle).z, pixels = view.focal / seen.z;
    float side = pixels * (alive ? mix(look.girth.x, look.girth.y, steep * steep) : look.girth.x * sqrt(max(steep, 0.0)));

    vec3 nation = colorOf(nationOf(badge)), own = look.speck.rgb * mix(vec3(1.0), nation, look.speck.a);
    vec3 color = mix(own, nation, leaningAt(pixels * look.stature)) * (0.62 + 0.36 * quirkOf(badge.id, 1u));
#ifdef ANIMALS
    color *= 1.15; // with no nation's colour, it would be lost in the grass
    side /= BOLDNESS;
#endif
    if (!alive) color = mix(color, DUST, DUSTY);
#ifndef NO_SKY
    color *= lightOn(vec3(0.0, 0.0, 1.0), middle.xy) / NOON + (alive ? view.nightSight : 0.0) + glowAt(vec3(middle.xy, 1.0));
#endif
#ifdef MARKED
    Signs signs = signsOf(badge, slot, lives[slot]);
    if (signs.emphasis == BOLD) color = highlightOf(signs) * (0.7 + 0.15 * quirkOf(badge.id, 1u));
#endif
    paint = vec4(hazed(color, seen), 1.0);
    gl_PointSize = max(alive ? BOLDNESS * side : side, LEAST_SIDE) * (1.0 - 0.9 * sunkOf(lives[slot], statsOf(badge)));
    // The ground under its lower rim must not hide it.
    float rim = gl_PointSize / pixels / max(steep, 0.2);
    gl_Position = vec4(2.0 * pixelOf(seen) / view.size - 1.0, depthOf(seen, 0.5 * rim + slackAt(middle, 0.0)), 1.0);
}
