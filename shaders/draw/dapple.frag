// crown.frag for the shadows of far trees.
#define SHADOWING
#include "draw/crown.frag"
