// crown.vert for the shadows of far trees.
#define SHADOWING
#include "draw/crown.vert"
