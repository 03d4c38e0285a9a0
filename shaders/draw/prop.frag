// Lights a facet of a prop. Its normal is found here, so that facets can share their vertices. An invocation is a pixel.
#include "draw/seethrough.glsl"

in vec4 paint;
in vec3 spot;
in vec3 glow;
#ifdef NO_SKY
const float sun = 1.0;
#else
in float sun;
#endif
#ifndef NO_WOODS
flat in float veil;
#endif
out vec4 color;

void main() {
    vec3 normal = cross(dFdy(spot), dFdx(spot));
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    vec3 light = lightOf(dot(normal, TO_SUN) * sun, normal.z);
#ifdef NO_SKY
    vec3 lit = paint.rgb * (light + glow);
#else
    vec3 lit = faded(paint.rgb) * light + paint.rgb * glow;
#endif
    color = vec4(mix(lit, horizonOver(gl_FragCoord.x), paint.a), 1.0);
#ifndef NO_WOODS
    color.a = opacityUnder(veil);
#endif
}
