// Lays a falling rock on the picture, and lists it as a quad. An invocation is a place of their table.
#include "base/invocation.glsl"
#include "draw/blot.glsl"
#include "draw/rock.glsl"

writeonly buffer FallingRocks { Blot fallingRocks[]; };
buffer RockCommands { Command rockCommands[]; };

const float RADIUS = 0.55;         // metres
const float SINKING = 1.0;         // seconds
const float FEWEST_ROCK_PIXELS = 0.7;

void main() {
    if (invocation() >= ROCK_PLACES) return;
    Rock rock = rocks[invocation()];
    float lain = secondsLain(rock), left = min((float(ROCK_REST) / TICKS_A_SECOND - lain) / SINKING, 1.0);
    if (left <= 0.0) return;
    uint seed = rock.lands + invocation();
    float radius = RADIUS * mix(0.8, 1.2, whimOf(seed)) * left;
    vec3 at = placeOf(rock, lain) + vec3(0.0, 0.0, 0.7 * radius), seen = seenFromEye(at);
    if (seen.z < view.nearest) return;
    float pixels = radius * view.focal / seen.z, turn = 7.0 * min(lain, 0.0) + TURN * whimOf(~seed);
    if (pixels < FEWEST_ROCK_PIXELS) return;
    Blot blot = finished(blotBetween(seen, seen, radius + slackAt(at, 0.0)), vec2(sin(turn), cos(turn)) * pixels, pixels, vec4(1.0), STONE_LAYER);
    if (blot.axis != vec2(0.0)) fallingRocks[atomicAdd(rockCommands[QUAD_BLOTS].count, 6u) / 6u] = blot;
}
