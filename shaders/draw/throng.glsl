// Spells are counted in cells that wrap round a table. Each is shared among the four round it, so that the count varies smoothly.
#include "draw/particles.glsl"

const int THRONG_BITS = 14;      // a cell is 16 m wide
const float THRONG_STEPS = 64.0; // for one spell

// A spell counts near where it is bound, at a place that keeps still as it flies.
ivec2 hauntOf(Wake wake) { return wake.from + along(unpackPair(wake.direction), wake.span - (wake.span >> 2)); }

uvec4 throngCellsAt(ivec2 position, out vec4 weights) {
    vec2 far = vec2(position & (1 << THRONG_BITS) - 1) / float(1 << THRONG_BITS), near = 1.0 - far;
    weights = vec4(near.x, far.x, near.x, far.x) * vec4(near.yy, far.yy);
    uvec4 cells = uvec4((position.xxyy >> THRONG_BITS) + ivec4(0, 1, 0, 1)) % THRONG_CELLS;
    return cells.xyxy + THRONG_CELLS * cells.zzww;
}
