// Makes a place to drink a goal of the wildlife's flow field. Reads its site; writes a level of 0, and marks
// its page. An invocation is a patch.
#include "base/invocation.glsl"
#include "field/pages.glsl"
#include "wildlife/patches.glsl"

buffer WorkingFields { uint workingFields[]; };
buffer DirtyPages { uint dirtyPages[]; };

void main() {
    uint number = invocation();
    if (number >= uint(habitat.patches.x * habitat.patches.y)) return;
    uint what = sites[number] >> SITE_SHIFT;
    ivec2 cell = cellOf(placeOfPatch(number));
    uint page = pageOf(almanac.field, cell >> TILE_BITS);
    if (what != BANK && what != WATERHOLE || page == NONE || !admits(cell, ANY_WALKER)) return;
    atomicMin(workingFields[wordOf(page, cell & (TILE_SIDE - 1))], 0u);
    atomicOr(dirtyPages[page], DIRTY);
}
