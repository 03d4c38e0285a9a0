// The camera, and the light.
#include "draw/records.glsl"

uniform Params { View params; };

const float MILLIMETRES = 1000.0; // in a metre

// The sun stands in the north-west.
const vec2 SHADOWWARD = vec2(0.6, 0.8);
const vec3 TO_SUN = vec3(-0.42, -0.56, 0.71);

mat4 toClip() { return mat4(params.clipX, params.clipY, params.clipZ, params.clipW); }

// The centre is subtracted in integers: a float cannot hold millimetres beyond 16 km.
vec2 offsetOf(ivec2 position) { return vec2(position - params.centre) / MILLIMETRES; }

ivec2 positionOf(vec2 offset) { return params.centre + ivec2(floor(clamp(offset * MILLIMETRES, -1e9, 1e9))); }

// How much of a pixel lies within a shape, from the distance to its edge, which is negative inside.
float inside(float fromEdge, float pixel) { return clamp(0.5 - fromEdge / pixel, 0.0, 1.0); }
