// speck.vert while any unit is chosen. A chosen speck is highlighted, as no shape would show.
#include "draw/signs.glsl"

#define MARKED
#include "draw/speck.vert"
