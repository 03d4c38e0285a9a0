// Where in its patch a plant or a waterhole stands.
#include "wildlife/records.glsl"

ivec2 placeOfSite(Habitat habitat, ivec2 square, uint site) {
    return habitat.low + (square << PATCH_BITS) + (ivec2(site & 255u, site >> 8 & 255u) << PATCH_BITS - 8);
}
