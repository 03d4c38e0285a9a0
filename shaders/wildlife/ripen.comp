// A quarter of a day passes for a plant that has been eaten bare. How long it takes, and what it then bears, go by
// the weather since. Reads its site; writes its crop, and the food that stands by kind. An invocation is a patch.
#include "base/invocation.glsl"
#include "wildlife/animal.glsl"

readonly buffer Sites { uint sites[]; };
readonly buffer Floras { Flora floras[]; };
buffer Crops { uint crops[]; };
buffer Harvests { uint harvests[]; };

shared uint standing[MAX_PLANTS];

uint ripened(uint number, uint crop, Flora flora) {
    uint history = (crop >> HISTORY_SHIFT | almanac.history) & 3u, fallow = (crop >> FALLOW_SHIFT) + 1u;
    // Its luck must last until it bears, so that is the patch's own.
    if (int(fallow) < drawnFrom(unpackPair(flora.regrowth[history]), scramble(number))) return fallow << FALLOW_SHIFT | history << HISTORY_SHIFT;
    return uint(drawnFrom(unpackPair(flora.amounts[history]), randomOf(number, FOR_CROP)));
}

void main() {
    if (lane() < MAX_PLANTS) standing[lane()] = 0u;
    meet();
    uint number = invocation();
    uint what = number < uint(habitat.patches.x * habitat.patches.y) ? sites[number] >> SITE_SHIFT : BARE;
    if (what >= FIRST_PLANT) {
        uint crop = crops[number];
        if ((crop & CROP_MASK) == 0u) crops[number] = crop = ripened(number, crop, floras[what - FIRST_PLANT]);
        atomicAdd(standing[what - FIRST_PLANT], crop & CROP_MASK);
    }
    meet();
    if (lane() < MAX_PLANTS && standing[lane()] != 0u) atomicAdd(harvests[lane()], standing[lane()]);
}
