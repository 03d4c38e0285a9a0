// Paints and lights a far unit from the atlas, over a blot of shadow. An invocation is a pixel.
#include "draw/figures.glsl"
#include "draw/view.glsl"

flat in vec4 place;
flat in vec4 cell;
flat in vec4 livery;
flat in vec2 stains;
flat in vec4 light;
flat in vec4 blot;
flat in vec3 glow;
#ifdef ANIMALS
flat in float waterline;
#endif
out vec4 color;

layout(binding = 32) uniform sampler2DArray paints;
layout(binding = 33) uniform sampler2DArray forms;

const vec2 HALF_CELL = vec2(0.5, -0.5) / vec2(HEADINGS * ELEVATIONS, SPRITE_ROWS);
const vec3 SHADED_GRASS = vec3(0.13, 0.19, 0.10);

// Under clouds and by night a little is left, or a unit would seem to float.
float blotStrength() {
#ifdef NO_SKY
    return 0.48;
#else
    return 0.2 + 0.66 * SHADOW.a;
#endif
}

void main() {
    vec2 offset = gl_FragCoord.xy - place.xy;
    vec2 point = vec2(offset.x * place.w - offset.y * place.z, dot(offset, place.zw)), fromBlot = (point - blot.xy) * blot.zw;
    vec3 at = vec3(cell.xy + point * HALF_CELL, cell.z);
    vec4 paint = textureLod(paints, at, cell.w), form = textureLod(forms, at, cell.w) / max(paint.a, 0.01);
    vec3 normal = 2.0 * form.xyz - 1.0;
    vec3 own = paint.rgb / max(paint.a, 0.01) * mix(vec3(1.0), livery.rgb, form.a);
    // Its lower half stands for what is near the ground, where less light reaches.
    vec3 falling = lightOf(dot(normal, light.xyz), 0.3) * min(0.95 + 0.3 * point.y, 1.0);
#ifndef NO_SKY
    falling += view.nightSight;
#endif
#ifndef NO_FIRELIGHT
    falling += glow;
#endif
    vec3 lit = mix(own, livery.rgb, stains.x) * falling;

    float cover = dot(point, point) < 1.0 ? paint.a * livery.a : 0.0;
#ifdef ANIMALS
    if (point.y < waterline) cover = 0.0;
#endif
    // With one sample to a pixel, a pattern stands in for partial cover.
    bool shaded = dot(fromBlot, fromBlot) < 1.0 && (view.samples > 1u || (int(gl_FragCoord.x) + int(gl_FragCoord.y) & 1) == 0);
    bool body = cover > (view.samples > 1u ? 0.15 : 0.4);
#ifdef MARKED
    vec4 mark = signAt(gl_FragCoord.xy, body);
#else
    const vec4 mark = vec4(0.0);
#endif
    if (!body && !shaded && mark.a == 0.0) discard;
    color = vec4(mix(body ? mix(lit, DUST * daylight(), stains.y) : SHADED_GRASS * daylight(), horizonOver(place.x), light.w), body ? cover : blotStrength() * livery.a);
    if (mark.a > 0.0) color = mark;
}
