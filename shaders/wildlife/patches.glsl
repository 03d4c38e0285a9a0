// Finds patches, and what is on them.
#include "wildlife/animal.glsl"
#include "wildlife/site.glsl"

readonly buffer Sites { uint sites[]; };

ivec2 patchAt(ivec2 position) { return clamp(position - habitat.low >> PATCH_BITS, ivec2(0), habitat.patches - 1); }

uint numberOf(ivec2 square) { return uint(square.y * habitat.patches.x + square.x); }

ivec2 patchNumbered(uint number) {
    uint row = quotient(number, uint(habitat.patches.x));
    return ivec2(number - row * uint(habitat.patches.x), row);
}

ivec2 placeOfPatch(uint number) { return placeOfSite(habitat, patchNumbered(number), sites[number]); }
