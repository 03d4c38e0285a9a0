// Lists the plants and waterholes that are in sight. Reads sites and crops; writes props. An invocation is a patch.
#include "base/invocation.glsl"
#include "draw/cells.glsl"
#include "draw/wildprop.glsl"
#include "wildlife/site.glsl"

uniform Params { SwardParams params; };
uniform Range { Habitat habitat; };
readonly buffer Sites { uint sites[]; };
readonly buffer Crops { uint crops[]; };
readonly buffer Floras { Flora floras[]; };
readonly buffer Foliages { Foliage foliages[]; };

const bool SAME_PATCHES[SWARD_BITS == PATCH_BITS ? 1 : -1] = bool[](true);
// Pixels a metre.
const float FINE_TUFTS = 14.0, FAINTEST_TUFTS = 2.2, FAINTEST_DETAIL = 6.0;
const vec3 STRAW = vec3(0.66, 0.62, 0.34), LEAVES = vec3(0.30, 0.50, 0.22);

void showBush(Spot spot, vec3 berries, float plenty) {
    float size = 0.85 + 0.35 * spot.whims.y;
    // Where no berry would show, they tint the leaves.
    vec3 leaves = mix(LEAVES, STRAW, plenty == 0.0 ? 0.3 : 0.15 * spot.whims.z);
    show(BUSH_SHAPE, spot, size, mix(leaves, berries, 0.15 * plenty * (1.0 - smoothstep(FAINTEST_DETAIL, 2.0 * FAINTEST_DETAIL, spot.pixels))), FAINTEST);
    for (uint sprig = spot.pixels > FAINTEST_DETAIL ? uint(ceil(plenty * float(SPRIGS))) : 0u; sprig > 0u; sprig--) {
        spot.whims.x += 3.0 / float(SPRIGS);
        show(BERRIES_SHAPE, spot, size, berries, FAINTEST);
    }
}

void showPlant(Spot spot, uint kind, uint crop) {
    Foliage foliage = foliages[kind];
    vec3 color = unpackUnorm4x8(foliage.color).rgb * (0.9 + 0.2 * spot.whims.z);
    float plenty = min(float(crop) / float(floras[kind].amounts.x >> 16), 1.0), size = mix(0.6, 1.1, plenty) * (0.85 + 0.3 * spot.whims.y);
    if (foliage.shape == BUSH_SHAPE) {
        showBush(spot, color, plenty);
    } else if (foliage.shape == WEED_SHAPE) {
        show(WEED_SHAPE, spot, crop == 0u ? 0.4 : size, crop == 0u ? mix(color, STRAW, 0.4) : color, FAINTEST_TUFTS);
        if (crop > 0u) show(REEDS_SHAPE, spot, size, color, FAINTEST_DETAIL);
    } else if (crop == 0u) {
        show(STUBBLE_SHAPE, spot, 1.0, mix(color, STRAW, 0.8), FAINTEST_DETAIL);
    } else {
        show(spot.pixels * (0.85 + 0.3 * spot.whims.w) > FINE_TUFTS ? TUFT_SHAPE : FAR_TUFT_SHAPE, spot, size, color, FAINTEST_TUFTS);
    }
}

void main() {
    if (invocation() >= params.count) return;
    ivec2 square = params.first + ivec2(invocation() % params.columns, invocation() / params.columns);
    uint number = uint(square.y * habitat.patches.x + square.x), site = sites[number], what = site >> SITE_SHIFT;
    if (what < WATERHOLE) return;
    Spot spot = spotAt(placeOfSite(habitat, square, site));
    if (what == WATERHOLE) show(POOL_SHAPE, spot, 0.9 + 0.3 * spot.whims.y, terrainColor(OPEN_WATER), FAINTEST);
    else if (spot.pixels > FAINTEST) showPlant(spot, what - FIRST_PLANT, crops[number] & CROP_MASK);
}
