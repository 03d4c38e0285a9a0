// speck.vert for animals.
#include "draw/guised.glsl"
#include "draw/speck.vert"
