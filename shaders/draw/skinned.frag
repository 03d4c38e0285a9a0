// mesh.frag for a battle in which some model has a texture.
#define TEXTURED
#include "draw/mesh.frag"
