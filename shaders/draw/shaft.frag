// Paints a missile from the atlas. An invocation is a pixel.
#define SOLID
#include "draw/blot.frag"
