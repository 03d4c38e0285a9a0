// The camera, the light and the air.
#include "draw/records.glsl"

uniform Camera { View view; };

const float MILLIMETRES = 1000.0; // in a metre
const float TURN = 6.2831853;

// The sun stands in the south-west, so that a camera that looks north sees what is lit.
const vec3 TO_SUN = vec3(-0.52, 0.37, 0.77);
const vec2 SHADOWWARD = -TO_SUN.xy / TO_SUN.z; // for each metre of height; at most LONGEST_SHADOW
const vec4 SHADOW = vec4(0.02, 0.035, 0.05, 0.42);
const vec3 DUST = vec3(0.22, 0.18, 0.13);
const float DUSTY = 0.5; // how much of a corpse is that colour
const vec3 HAZE = vec3(0.77, 0.83, 0.88);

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

// How much of what lies that far ahead is lost in haze.
float hazeAt(float depth) {
    float thickness = max(depth - view.hazeFrom, 0.0) * view.hazeRate;
    return 1.0 - 1.0 / (1.0 + thickness * (1.0 + 0.5 * thickness));
}

// The light on a surface, from the cosines of its angles to the sun and to the zenith.
vec3 lightOf(float sunward, float upward) {
    return mix(vec3(0.38, 0.38, 0.35), vec3(0.58, 0.62, 0.70), 0.5 + 0.5 * upward) + vec3(0.64, 0.58, 0.46) * max(sunward, 0.0);
}

// On level ground at a z of 0.
vec3 shadowOf(vec3 point) { return vec3(point.xy + SHADOWWARD * max(point.z, 0.0), 0.0); }

vec4 shadowAt(float depth) { return SHADOW * (1.0 - hazeAt(depth)); }
