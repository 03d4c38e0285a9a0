// Headings, and turns of a direction.
#include "base/arithmetic.glsl"

const int EIGHTH_TURN = 8192;

// Within a quarter of a degree.
int headingOf(ivec2 direction) {
    ivec2 size = abs(direction);
    int tangent = min(size.x, size.y) * reciprocal(max(widest(direction), 1)) >> 11;
    int angle = tangent + ((tangent * (EIGHTH_TURN - tangent) >> 13) * 89 >> 8);
    if (size.y > size.x) angle = 2 * EIGHTH_TURN - angle;
    if (direction.x < 0) angle = 4 * EIGHTH_TURN - angle;
    return direction.y < 0 ? -angle : angle;
}

ivec2 eighthRightOf(ivec2 direction) {
    const int HALF_ROOT_TWO = 11585;
    return along(direction + rightOf(direction), HALF_ROOT_TWO);
}
