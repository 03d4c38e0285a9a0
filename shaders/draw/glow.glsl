// The light of flames on a surface, which costs nothing where nothing can burn.
#include "draw/view.glsl"
#include "draw/firelight.glsl"

// The point's z is its height above the ground.
vec3 glowAt(vec3 point) {
#ifdef NO_FIRELIGHT
    return vec3(0.0);
#else
    return firelightAt(point);
#endif
}
