// sprite.frag for animals.
#define ANIMALS
#include "draw/sprite.frag"
