// prospect.comp for generated ground, whose trees can be seen through.
#include "base/invocation.glsl"
#include "draw/veiled.glsl"
#include "draw/prospect.comp"
