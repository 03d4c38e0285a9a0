// Puts the living on a map's sheet: a unit in its spot, and a building on the list of tokens. An invocation is a slot.
#include "base/invocation.glsl"
#include "base/arithmetic.glsl"
#include "draw/token.glsl"
#include "unit/unit.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Chosen { uint chosen[]; }; // a bit for each id
buffer DraftSpots { uint draftSpots[]; };

const float RADIANS = 6.2831853 / 65536.0; // in a step of a heading

bool isChosen(uint id) { return id >> 5 < params.chosenWords && (chosen[min(id >> 5, params.chosenWords - 1u)] >> (id & 31u) & 1u) != 0u; }

void main() {
    uint slot = params.first + invocation();
    if (slot >= params.end || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    if (among(nationOf(badge), params.hidden)) return;
    Motion motion = motions[slot];
    uint paint = nations[nationOf(badge)].color;
    bool picked = isChosen(badge.id);
#ifndef NO_BUILDINGS
    uint footprint = statsOf(badge).footprint;
    if (footprint != 0u) {
        float heading = float(motion.heading) * RADIANS;
        list(Token(motion.position, vec2(unpackPair(footprint)), vec2(cos(heading), sin(heading)), paint, picked ? CHOSEN_TOKEN : PLAIN_TOKEN));
        return;
    }
#endif
    ivec2 spot = ivec2(floor(onSheet(motion.position) / params.spot));
    if (any(greaterThanEqual(uvec2(spot), uvec2(params.spots)))) return;
    // Ranks by lot, so that a melee shows both sides.
    vec3 color = mix(unpackUnorm4x8(paint).rgb, vec3(1.0), picked ? 0.9 : 0.08);
    atomicMax(draftSpots[spot.y * params.spots.x + spot.x], ranked(color, picked ? 255u : 1u + (scramble(badge.id) >> 25)));
}
