// The moon is a ball that the sun lights, in a glow.
#include "draw/clouds.glsl"

const float MOON_RADIUS = 0.024; // in radians
const float GLOW_RADII = 9.0;

// Across it, up it and towards the eye.
mat3 moonAxes() {
    vec3 across = normalize(vec3(-params.toMoon.y, params.toMoon.x, 0.0) + vec3(1e-5, 0.0, 0.0));
    return mat3(across, cross(params.toMoon.xyz, across), -params.toMoon.xyz);
}

vec3 wayPast(vec2 radii) { return moonAxes() * vec3(radii * MOON_RADIUS, -1.0); }
