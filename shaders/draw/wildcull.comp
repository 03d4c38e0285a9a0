// cull.comp for animals.
#include "base/invocation.glsl"
#include "draw/guised.glsl"

#undef PARTICLE_REACH
#include "draw/cull.comp"
