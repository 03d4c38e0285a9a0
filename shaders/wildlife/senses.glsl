// Sight.
#include "building/outline.glsl"
#include "wildlife/animal.glsl"

// So near, it knows of a thing whichever way it faces.
const int WHISKERS = 1500;

// For an offset of under 128 m, of which span is the length.
bool inCone(ivec2 offset, int span, ivec2 front, int cone) {
    ivec2 quarter = shrink(offset, 2);
    return quarter.x * front.x + quarter.y * front.y >= (span >> 2) * cone;
}
