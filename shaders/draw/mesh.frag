// Paints a near unit. An invocation is a pixel.
#include "draw/rise.glsl"
#include "draw/view.glsl"

in vec3 paint;
in float haze;
in vec2 uv;
flat in float layer;
out vec4 color;

#ifdef TEXTURED
layout(binding = 32) uniform sampler2DArray skins;
#endif

#ifndef NO_ECONOMY
in vec3 deck;

// The top of a rising building is first a slab, and then a floor of planks.
vec3 decked(vec3 lit) {
    const vec3 SLAB = vec3(0.66, 0.64, 0.59), PLANKS = vec3(0.74, 0.59, 0.38);
    const float PLANK = 0.45, FLUSH = 0.002;
    float across = deck.y / PLANK, legible = 1.0 - smoothstep(0.2, 0.6, fwidth(across));
    float grain = 0.14 * fract(floor(across) * 0.618) - 0.07 - 0.25 * step(fract(across), 0.12);
    return deck.x > FLUSH ? lit : (deck.z < FOUNDATION_HEIGHT + FLUSH ? SLAB : PLANKS * (1.0 + legible * grain)) * lightOf(TO_SUN.z, 1.0);
}
#endif

void main() {
    vec3 lit = paint;
#ifdef TEXTURED
    vec4 skin = texture(skins, vec3(uv, layer));
    if (skin.a < 0.5) discard;
    lit *= skin.rgb;
#endif
#ifndef NO_ECONOMY
    lit = decked(lit);
#endif
    color = vec4(mix(lit, horizonOver(gl_FragCoord.x), haze), 1.0);
}
