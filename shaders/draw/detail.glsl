// Detail multiplies the height in pixels by which a unit's level is chosen.
#include "draw/figures.glsl"

const float LEAST_DETAIL = 0.2;

// Steps are even in its logarithm.
float stepOfDetail(float detail) { return float(DETAIL_STEPS) * (1.0 - log2(detail) / log2(LEAST_DETAIL)); }

float detailOfStep(float steps) { return pow(LEAST_DETAIL, 1.0 - steps / float(DETAIL_STEPS)); }
