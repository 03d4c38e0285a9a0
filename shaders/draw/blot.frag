// Paints a particle from the atlas. An invocation is a pixel.
#include "draw/particles.glsl"

flat in vec4 place;
flat in vec4 axes;
flat in vec4 tint;
out vec4 color;

layout(binding = 32) uniform sampler2DArray atlas;

void main() {
    vec2 at = (gl_FragCoord.xy - place.xy) * mat2(axes);
#ifndef NO_MAGIC
    // A pixel that two pieces of a ribbon share would show their seam.
    if (place.z >= float(RIBBON_LAYER)) at.y = 0.0;
#endif
    vec4 texel = max(abs(at.x), abs(at.y)) > 0.5 ? vec4(0.0) : textureLod(atlas, vec3(at + 0.5, place.z), place.w);
    color = texel * tint;
#ifndef NO_MAGIC
    // What is hot has a white core. The smaller copies of a sprite have nothing so bright, so from afar it keeps its colour.
    const float CORE = 0.8, WHITENING = 2.2;
    color.rgb = mix(color.rgb, vec3(max(color.r, max(color.g, color.b))), WHITENING * fract(place.z) * smoothstep(CORE, 1.0, texel.g));
#endif
#ifdef SOLID
    if (color.a < 0.4) discard;
    color = vec4(color.rgb / color.a, 1.0);
#endif
}
