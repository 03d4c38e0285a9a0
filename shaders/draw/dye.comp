// Tints a map's sheet by the owners of provinces, and rules their borders. Reads and writes its own texel of the
// ground. An invocation is a texel.
#include "base/invocation.glsl"
#include "draw/dye.glsl"
#include "draw/mapsheet.glsl"
#include "province/lookup.glsl"

readonly buffer Dyes { Dye dyes[]; };
buffer Sheet { uint sheet[]; };

// A realm is pale within, so that its own units show on it and a blue one is no sea, and strong along its frontier.
const float PALLOR = 0.4, WITHIN_REALM = 0.5, ON_FRONTIER = 0.85, FRONTIER_TEXELS = 3.0;
const vec3 INK = vec3(0.05, 0.05, 0.04);

// A border may lie along the seam of a map that wraps.
uint provinceNear(ivec2 at) {
#ifdef WRAPS_AT
    at.x += at.x < 0 ? WRAPS_AT : at.x >= WRAPS_AT ? -WRAPS_AT : 0;
#endif
    return provinceAt(at);
}

void main() {
    uint index = invocation();
    if (!isTexel(index)) return;
    ivec2 at = middleOfTexel(index);
    uint own = provinceAt(at);
    Dye dye = dyes[own];
    int next = max(int(params.texel), 1), reach = int(FRONTIER_TEXELS * params.texel * dye.boldness);
    bool border = provinceNear(at + ivec2(next, 0)) != own || provinceNear(at + ivec2(0, next)) != own, frontier = false;
    for (int side = 0; side < 4; side++) {
        ivec2 aside = (side < 2 ? ivec2(reach, 0) : ivec2(0, reach)) * (1 - 2 * (side & 1));
        frontier = frontier || dyes[provinceNear(at + aside)].paint != dye.paint;
    }
    vec4 paint = unpackUnorm4x8(dye.paint);
    vec3 color = mix(unpackUnorm4x8(sheet[index]).rgb, mix(paint.rgb, vec3(1.0), frontier ? 0.0 : PALLOR), paint.a * (frontier ? ON_FRONTIER : WITHIN_REALM));
    sheet[index] = ranked(mix(color, INK, border ? 0.6 * dye.boldness : 0.0), 0u);
}
