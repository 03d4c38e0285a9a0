// The share of a pixel that a veiled tree covers. With one sample, it leaves out whole pixels.
#include "draw/view.glsl"

float opacityUnder(float veil) {
    float opacity = 1.0 - 0.74 * veil;
    ivec2 odd = ivec2(gl_FragCoord.xy) & 1;
    if (view.samples > 1u) return opacity;
    if (opacity < 0.125 + 0.25 * float(2 * (odd.x ^ odd.y) + odd.y)) discard;
    return 1.0;
}
