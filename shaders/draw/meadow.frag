// ground.frag for a map that is all grass.
#define ALL_GRASS
#include "draw/ground.frag"
