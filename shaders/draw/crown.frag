// Paints the crown of a far tree, or with SHADOWING its shadow. An invocation is a pixel.
#include "draw/seethrough.glsl"

flat in vec4 sweep;
flat in vec3 ellipse;
flat in vec4 paint;
#if defined(NO_SKY) || defined(SHADOWING)
const float sun = 1.0;
#else
flat in float sun;
#endif
#if !defined(NO_WOODS) && !defined(SHADOWING)
flat in float veil;
#endif
out vec4 color;

const float BUMPY = 0.25; // how far its boughs turn the light

void main() {
    vec2 at = (gl_FragCoord.xy - sweep.xy) / ellipse.xy, way = sweep.zw / ellipse.xy;
    float along = clamp(dot(at, way) / max(dot(way, way), 1e-4), 0.0, 1.0), width = 1.0 - 0.9 * ellipse.z * along;
    vec2 aside = at - along * way;
    float cover = clamp(0.5 + (width - length(aside)) * ellipse.y, 0.0, 1.0);
#ifdef SHADOWING
    if (cover < 0.5) discard;
    color = paint;
#else
    if (cover == 0.0) discard;
    aside /= max(width, length(aside));
    aside += BUMPY * sin(4.5 * at.yx + 97.0 * paint.rg);
    vec3 normal = aside.x * view.right.xyz + aside.y * view.up.xyz - sqrt(max(1.0 - dot(aside, aside), 0.0)) * view.forward.xyz;
    normal = normalize(normal);
    // As on a mesh, less light reaches the low boughs.
    float open = 0.74 + 0.1 * along + 0.08 * normal.z;
    color = vec4(mix(faded(paint.rgb) * lightOf(dot(normal, TO_SUN) * sun, normal.z) * open, horizonOver(sweep.x), paint.a), cover);
#ifndef NO_WOODS
    color.a *= opacityUnder(veil);
#endif
#endif
}
