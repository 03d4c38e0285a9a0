// Where units stand among the trees of generated ground: a field that is 1 near them, and falls off over a cell or two.
#define VEILING
#include "draw/relief.glsl"
#include "draw/view.glsl"

const int VEIL_BITS = 13; // of a cell's side, in millimetres
const float VEIL_FULL = 255.0;

// In cells, which keep their places as the target moves.
vec2 onVeil(vec2 offset) { return (offset * MILLIMETRES + vec2(view.centre & (1 << VEIL_BITS) - 1)) / float(1 << VEIL_BITS) + float(VEIL_CELLS / 2); }

bool isOnVeil(vec2 at) { return min(at.x, at.y) >= 0.0 && max(at.x, at.y) < float(VEIL_CELLS - 1); }

int veilIndex(vec2 at, int corner) { return (int(at.y) + (corner >> 1)) * VEIL_CELLS + int(at.x) + (corner & 1); }

vec4 veilWeights(vec2 at) {
    vec2 far = fract(at), near = 1.0 - far;
    return vec4(near.x, far.x, near.x, far.x) * vec4(near.yy, far.yy);
}
