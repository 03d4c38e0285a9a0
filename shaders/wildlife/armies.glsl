// A table of tickets through which animals know of armies: one of the fallen for each battlefield, and then
// one living unit for each square of ground, round which the rows wrap.
#include "wildlife/animal.glsl"

readonly buffer UnitMotions { Motion unitMotions[]; };

const int SQUARE_BITS = 14;
const uint SQUARE_STRIDE = 0x9E3779B1u;

uint scareOf(ivec2 square) { return BATTLEFIELDS + (uint(square.x) + uint(square.y) * SQUARE_STRIDE & habitat.claimMask); }
