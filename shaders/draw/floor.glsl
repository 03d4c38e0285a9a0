// The ground that things stand on, in the view's metres.
#include "draw/view.glsl"
#include "draw/leaf.glsl"

#ifdef FLAT_GROUND
float floorAt(ivec2 position) { return 0.0; }

float slackAt(vec3 point, float metres) { return 0.0; }
#else
#ifdef WORLD_HEIGHTS
float floorAt(ivec2 position) { return float(heightAt(position) - view.level) / MILLIMETRES; }
#else
float floorAt(ivec2 position) { return surfaceAt(position, view.level) / MILLIMETRES; }
#endif

// How much nearer the eye a point must count, to show over drawn ground that may lie a little above it.
float slackAt(vec3 point, float metres) {
    const float GRAZING = 0.15;
    vec3 toEye = view.eye.xyz - point;
    float far = length(toEye);
    return min((metres + view.roughness * far / view.focal) / max(toEye.z / far, GRAZING), 0.5 * far);
}
#endif

float floorAt(vec2 offset) { return floorAt(positionOf(offset)); }

vec3 footOf(ivec2 position) { return vec3(offsetOf(position), floorAt(position)); }

// Lays a point, whose z is its height above the ground, on that along the sun's rays, and gives it as seen from
// the eye. Between its corners a shadow may dip under a slope by so many metres.
vec3 seenAsShadow(vec3 point, float dip) {
    vec2 at = shadowOf(point).xy;
    vec3 laid = vec3(at, floorAt(at)), seen = seenFromEye(laid);
#ifndef FLAT_GROUND
    seen *= 1.0 - slackAt(laid, dip) / length(seen);
#endif
    return seen;
}
