// Buildings light up one by one as it grows dark, and go dark in the opposite order.
#include "base/arithmetic.glsl"
#include "draw/view.glsl"

// From 0 to 1. A building's turn follows from its place on the map.
float lampAt(ivec2 position) {
    const float KINDLING = 0.03; // of the whole dusk
    uvec2 plot = uvec2(position + 137) >> 9; // which an error in the last millimetres seldom changes
    float turn = float(scramble(plot.x + scramble(plot.y)) >> 8) / 16777216.0;
    return clamp((view.gloom - turn * (1.0 - KINDLING)) / KINDLING, 0.0, 1.0);
}
