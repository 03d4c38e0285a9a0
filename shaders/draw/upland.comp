// landscape.comp for a map with relief, whose natural terrain comes from the map's own pages.
#include "base/invocation.glsl"
#include "draw/land.glsl"
#include "draw/landscape.comp"
