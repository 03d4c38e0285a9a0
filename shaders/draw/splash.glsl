// Tells the pixels of a blot where they lie in its sprite.
#include "draw/particles.glsl"
#include "draw/view.glsl"

readonly buffer Blots { Blot blots[]; };

flat out vec4 place; // its middle in pixels, and its layer and level in the atlas. The layer's fraction is an eighth of its heat
flat out vec4 axes;  // the sprite's u and v in a pixel
flat out vec4 tint;  // premultiplied, and with the glow taken from its alpha

float radiusOf(Blot blot) { return unpackHalf2x16(blot.style).y; }

vec2 acrossOf(Blot blot) { return vec2(blot.axis.y, -blot.axis.x) * radiusOf(blot) * inversesqrt(max(dot(blot.axis, blot.axis), 1e-6)); }

void describe(Blot blot) {
    vec2 across = acrossOf(blot);
    vec4 color = unpackUnorm4x8(blot.color);
    place = vec4(blot.pixel, float(blot.style & LAYER_MASK) + float(blot.style >> HEAT_SHIFT & 3u) / 8.0, log2(0.5 * float(BLOT_TEXELS) / max(radiusOf(blot), 2.0)) - 0.5);
    axes = 0.5 * vec4(across / max(dot(across, across), 1e-6), -blot.axis / max(dot(blot.axis, blot.axis), 1e-6));
    tint = vec4(color.rgb, 1.0 - float(blot.style >> 8 & 255u) / 255.0) * color.a;
}
