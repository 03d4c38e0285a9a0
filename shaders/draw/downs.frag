// hills.frag for a map that is all grass.
#define ALL_GRASS
#include "draw/hills.frag"
