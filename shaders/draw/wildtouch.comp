// touch.comp for animals.
#include "base/invocation.glsl"
#include "draw/guised.glsl"
#include "draw/touch.comp"
