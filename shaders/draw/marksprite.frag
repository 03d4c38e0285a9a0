// sprite.frag while any unit is marked.
#include "draw/outlines.glsl"

flat in vec4 ring;
flat in vec4 bar;
flat in vec4 vitals;
flat in vec4 stamp;

// The bar, or else the mark unless the body hides it. Where there is neither, it is clear.
vec4 signAt(vec2 pixel, bool body) {
    vec2 offset = pixel - ring.xy, point = offset * ring.zw;
    uint shape = uint(stamp.x);
    bool within = inOutline(point, shape) && !inOutline(offset * stamp.zw, shape);
    if (pixel == clamp(pixel, bar.xy, bar.zw)) return vec4(pixel.x < vitals.w ? vitals.rgb : BAR_WELL, 1.0);
    // With one sample to a pixel a faint mark cannot be sheer, so it is dark.
    return within && !body && !inGap(point, shape) && stamp.y > 0.0 ? vec4(vitals.rgb * (0.3 + 0.7 * stamp.y), 1.0) : vec4(0.0);
}

#define MARKED
#include "draw/sprite.frag"
