// Paints a near unit. An invocation is a pixel.
#include "draw/view.glsl"

in vec3 paint;
in float haze;
in vec2 uv;
flat in float layer;
out vec4 color;

#ifdef TEXTURED
layout(binding = 32) uniform sampler2DArray skins;
#endif

void main() {
    vec3 lit = paint;
#ifdef TEXTURED
    vec4 skin = texture(skins, vec3(uv, layer));
    if (skin.a < 0.5) discard;
    lit *= skin.rgb;
#endif
    color = vec4(mix(lit, HAZE, haze), 1.0);
}
