// Lays a missile on the picture, and lists it: from the front of the list the quads, and from its back the
// points. They are solid, so their order does not show. An invocation is a place of the missiles' pool.
#include "base/invocation.glsl"
#include "draw/blot.glsl"
#include "draw/floor.glsl"
#include "draw/glimpse.glsl"

writeonly buffer Shafts { Blot shafts[]; };
buffer ShaftCommands { Command shaftCommands[]; };

// Half the length and the width of each look, in metres. Lightning is all particles.
const vec2 HALVES[MISSILE_LOOKS] = vec2[](vec2(0.5, 0.07), vec2(0.5, 0.07), vec2(0.42), vec2(1.1, 0.17), vec2(0.0), vec2(0.09));
const vec2 LEAST_SHAFT = vec2(1.6, 0.55); // in pixels, so that a volley shows from afar
const float LEAST_STONE = 1.2;
const float FLETCHED_PIXELS = 2.2;        // of half a width, from which the head and feathers show
const float LARGEST_SHAFT = 12.0;         // pixels; a longer one would leave most of a point empty
const float SUNK = 0.35;                  // of half a length, where it sticks
const float IN_FLESH = 0.15;              // seconds for which it shows in a unit, which moves on
const vec3 WOOD = vec3(0.17, 0.12, 0.07);

void main() {
    if (invocation() >= params.count) return;
    Sighting sighting = sightingOf(invocation());
    Glimpse glimpse = glimpseOf(invocation(), sighting);
    bool rolls = sighting.look == MISSILE_STONE || sighting.look == MISSILE_FRAGMENT;
    bool gone = glimpse.lain > IN_FLESH && (sighting.struck == STRUCK_UNIT || rolls && sighting.struck == STRUCK_BUILDING);
    if (!glimpse.shows || gone || sighting.look == MISSILE_LIGHTNING) return;

    vec2 halves = HALVES[sighting.look] * glimpse.left;
    vec3 way = rolls ? vec3(0.0) : normalize(glimpse.velocity + vec3(0.0, 0.0, -1e-3)) * halves.x, tip = glimpse.at + SUNK * way;
    vec3 tail = seenFromEye(tip - 2.0 * way), head = seenFromEye(tip);
    if (min(tail.z, head.z) < view.nearest) return;
    Blot blot = blotBetween(tail, head, halves.y + slackAt(tip, 0.0));
    float pixels = halves.y * view.focal / head.z, span = length(blot.axis), turn = 6.0 * glimpse.flown + TURN * whimOf(sighting.identity);
    bool fletched = pixels > FLETCHED_PIXELS;
    // One that lies still is not enlarged, or the spent would hide the living.
    float least = glimpse.lain < 0.0 ? 1.0 : min(pixels * 4.0, 1.0);
    float radius = rolls ? max(pixels, LEAST_STONE * least) : fletched ? pixels : LEAST_SHAFT.y * least;
    vec2 axis = rolls || span < 1e-3 ? vec2(sin(turn), cos(turn)) * radius : blot.axis / span * max(span, LEAST_SHAFT.x * least);
    vec3 color = rolls || fletched ? daylight() : hazed(WOOD * daylight(), head);
    blot = finished(blot, axis, radius, vec4(color, 1.0), rolls ? STONE_LAYER : fletched ? ARROW_LAYER : ROD_LAYER);
    if (blot.axis == vec2(0.0)) return;

    if (2.0 * length(axis) > LARGEST_SHAFT) {
        shafts[atomicAdd(shaftCommands[QUAD_BLOTS].count, 6u) / 6u] = blot;
    } else {
        atomicAdd(shaftCommands[POINT_BLOTS].count, 1u);
        shafts[atomicAdd(shaftCommands[POINT_BLOTS].first, NONE) - 1u] = blot;
    }
}
