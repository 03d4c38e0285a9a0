// Paints the trees that stand on a map's sheet, each as a dome whose higher parts win. An invocation is a lode.
#include "base/invocation.glsl"
#include "draw/mapsheet.glsl"
#include "economy/records.glsl"

readonly buffer Lodes { Lode lodes[]; };
readonly buffer LodeColors { uvec2 lodeColors[]; }; // by resource: of a deposit, and of a tree
buffer Sheet { uint sheet[]; };

const float CROWN = 2600.0, FEWEST_TEXELS = 0.85, MOST_TEXELS = 12.0; // radii

void main() {
    uint index = invocation();
    if (index >= params.end) return;
    Lode lode = lodes[index];
    if ((lode.traits & TREE) == 0u || lode.left == 0u) return;
    vec3 leaves = unpackUnorm4x8(lodeColors[lode.traits & RESOURCE_MASK].y).rgb;
    vec2 middle = onSheet(lode.position) / params.texel - 0.5;
    float radius = clamp(CROWN / params.texel, FEWEST_TEXELS, MOST_TEXELS);
    ivec2 low = max(ivec2(ceil(middle - radius)), 0), high = min(ivec2(floor(middle + radius)), params.texels - 1);
    for (int y = low.y; y <= high.y; y++) {
        for (int x = low.x; x <= high.x; x++) {
            vec2 off = (vec2(x, y) - middle) / radius;
            float top = 1.0 - dot(off, off);
            if (top > 0.0) atomicMax(sheet[y * params.texels.x + x], ranked(leaves * (0.85 + 0.3 * top - 0.18 * (off.x + off.y)), 1u + uint(254.0 * top)));
        }
    }
}
