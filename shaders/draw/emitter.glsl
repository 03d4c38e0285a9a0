// What all the passes of particles share.
#include "base/arithmetic.glsl"
#include "draw/particles.glsl"
#include "draw/view.glsl"
#include "unit/records.glsl"

uniform Params { SprayParams params; };

const float TICKS_A_SECOND = 20.0;
const float FOR_EVER = 1e6;   // seconds
const float GRAVITY = 9.8;

// A spray whose particles span fewer pixels than these is thinned, and then left out.
const float FULL_PIXELS = 2.0, FEWEST_PIXELS = float(FEWEST_TENTHS) / 10.0;

// Four numbers from 0 to 1.
vec4 whimsOf(uint seed) { return unpackUnorm4x8(scramble(seed)); }

float whimOf(uint seed) { return float(scramble(seed) >> 8) / 16777216.0; }

// From the end of a tick that lies so many back, until the frame.
float secondsAfter(int ticks) { return (float(ticks) - view.lag) / TICKS_A_SECOND; }

vec3 metresASecond(ivec3 velocity) { return vec3(velocity) * (TICKS_A_SECOND / MILLIMETRES / float(1 << VELOCITY_BITS)); }
