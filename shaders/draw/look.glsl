// Reads how units look.
#include "base/arithmetic.glsl"
#include "draw/figures.glsl"
#include "draw/floor.glsl"
#include "unit/unit.glsl"

readonly buffer Looks { Look looks[]; };

uint typeOf(Badge badge) { return badge.marks & 255u; }

bool has(Look look, uint fixture) { return (uint(look.stretch.w) & fixture) != 0u; }

// From 0 to 1, and the same for a unit all its life.
float quirkOf(uint id, uint purpose) { return float(scramble(id * 4u + purpose) >> 8) / 16777216.0; }

// How many pixels tall a unit counts as. They differ a little, so that no line shows where levels meet.
float pixelsOf(Look look, Badge badge, vec3 seen) {
    return look.stature * view.focal / max(seen.z, view.nearest) * (0.88 + 0.24 * quirkOf(badge.id, 0u));
}

// From 0 to 1.
float sunkOf(int life, Kind kind) {
    return life > 0 ? 0.0 : clamp(1.0 - (float(kind.deadTime + life) + view.lag) / float(max(kind.sinkTime, 1)), 0.0, 1.0);
}

vec3 colorOf(uint nation) { return unpackUnorm4x8(nations[nation].color).rgb; }

Look lookOf(Figure figure) { return looks[figure.marks >> 17 & 255u]; }

vec3 colorOf(Figure figure) { return colorOf(figure.marks >> 12 & 31u); }

// A figure's fate counts the ticks for which it has been dead, up to these, and then how far it has sunk.
const float FALLEN = 24.0, SUNK = 127.0;

uint fateOf(int life, Kind kind) {
    float sunk = sunkOf(life, kind);
    return uint(sunk > 0.0 ? mix(FALLEN, SUNK, sunk) : clamp(float(-life), 0.0, FALLEN));
}

float sunkOf(Figure figure) { return max(float(figure.marks >> 25) - FALLEN, 0.0) / (SUNK - FALLEN); }

// The dead grow dull, so that the living stand out.
float dustOf(Figure figure) { return DUSTY * min(float(figure.marks >> 25) / FALLEN, 1.0); }

// From a model's axes to the map's. A model faces +Z, with +Y up and +X to its left.
mat3 axesOf(Figure figure) {
    float heading = float(figure.marks & 0xFFFu) * (TURN / 4096.0);
    vec2 ahead = vec2(cos(heading), sin(heading));
    return mat3(ahead.y, -ahead.x, 0.0, 0.0, 0.0, 1.0, ahead, 0.0);
}
