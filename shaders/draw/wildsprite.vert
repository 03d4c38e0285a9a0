// sprite.vert for animals.
#include "draw/guised.glsl"
#include "draw/sprite.vert"
