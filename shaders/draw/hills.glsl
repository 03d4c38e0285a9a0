// The buffers of both stages of the hills, which must number their bindings alike.
#include "draw/floor.glsl"
#include "draw/glow.glsl"
#include "draw/relief.glsl"
#include "draw/turf.glsl"

uniform Params { ReliefParams params; };
readonly buffer Plots { Plot plots[]; };
