// The camera.
#include "draw/records.glsl"

uniform Camera { View view; };

const float MILLIMETRES = 1000.0; // in a metre
const float TURN = 6.2831853;

const vec3 DUST = vec3(0.22, 0.18, 0.13);
const float DUSTY = 0.5; // how much of a corpse is that colour

// The centre is subtracted in integers: a float cannot hold millimetres beyond 16 km.
vec2 offsetOf(ivec2 position) { return vec2(position - view.centre) / MILLIMETRES; }

vec3 offsetOf(ivec3 place) { return vec3(place - ivec3(view.centre, view.level)) / MILLIMETRES; }

ivec2 positionOf(vec2 offset) { return view.centre + ivec2(floor(clamp(offset * MILLIMETRES, -1e9, 1e9))); }

// Right, up and ahead of the eye.
vec3 seenFromEye(vec3 point) { return (point - view.eye.xyz) * mat3(view.right.xyz, view.up.xyz, view.forward.xyz); }

// Nothing is too far to be drawn.
vec4 clipOf(vec3 seen) { return vec4(seen.xy * (2.0 * view.focal / view.size), seen.z - 2.0 * view.nearest, seen.z); }

// The way through a point of the picture, from -1 to 1 across it, that goes a metre ahead.
vec3 rayThrough(vec2 point) {
    point *= 0.5 * view.size / view.focal;
    return view.forward.xyz + point.x * view.right.xyz + point.y * view.up.xyz;
}

bool inSight(vec3 seen, float radius) {
    vec2 slope = 0.5 * view.size / view.focal;
    return all(lessThan(abs(seen.xy) - slope * seen.z, radius * sqrt(1.0 + slope * slope)));
}

#include "draw/air.glsl"
