// The buffers of both stages of the hills, which must number their bindings alike.
#include "draw/land.glsl"
#include "draw/floor.glsl"
#include "draw/glow.glsl"
#include "draw/turf.glsl"
#include "draw/water.glsl"

uniform Params { ReliefParams params; };
readonly buffer Plots { Plot plots[]; };
