// muster.comp for animals. Those on the move count as fighting, and a species as a nation.
#define ANIMALS
#include "draw/muster.comp"
