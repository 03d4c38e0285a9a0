// Finds the nearest plant to eat and place to drink: on the patches round an animal, on the one that it
// remembers, and on some at random in its sight. Reads sites and crops; writes its discovery.
// An invocation is an animal that sense.comp listed.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "wildlife/patches.glsl"
#include "wildlife/senses.glsl"

uniform ShortRoll { Roll roll; };
readonly buffer Foragers { uint foragers[]; };
readonly buffer Badges { Badge badges[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Recalls { Recall recalls[]; };
readonly buffer Crops { uint crops[]; };
buffer Discoveries { Discovery discoveries[]; };

const uint AROUND = 9u;
const uint REMEMBERED = AROUND + 2u;
const uint GLANCES = 24u;

void main() {
    if (invocation() >= roll.count) return;
    uint slot = foragers[invocation()];
    Badge badge = badges[slot];
    Breed breed = breeds[speciesOf(badge)];
    Motion motion = motions[slot];
    Recall recall = recalls[slot];
    ivec2 front = frontOf(motion);
    uint random = randomOf(badge.id, FOR_GLANCE), plant = NONE, bank = NONE;
    int toPlant = 1 << 30, toBank = 1 << 30;
    uint i = 0u;
    do {
        random = scramble(random + i);
        uint row = i * 11u >> 5;
        ivec2 point = motion.position + (i < AROUND ? ivec2(i - 3u * row, row) - 1 << PATCH_BITS : shrink(unpackPair(random) * breed.sight, 15));
        ivec2 square = patchAt(i == AROUND ? recall.pasture : i == AROUND + 1u ? recall.spring : point);
        uint number = numberOf(square), site = sites[number], what = site >> SITE_SHIFT;
        ivec2 offset = clamp(placeOfSite(habitat, square, site) - motion.position, -127000, 127000);
        int span = roughLength(offset);
        bool noticed = span <= breed.sight && (i < REMEMBERED || inCone(offset, span, front, breed.cone)) || span <= 2 * WHISKERS;
        bool edible = what >= FIRST_PLANT && inSet(what - FIRST_PLANT & 15u, breed.grazes) && (crops[number] & CROP_MASK) != 0u;
        if (noticed && edible && span < toPlant) {
            plant = number;
            toPlant = span;
        }
        if (noticed && (what == BANK || what == WATERHOLE) && span < toBank) {
            bank = number;
            toBank = span;
        }
    } while (++i < GLANCES);
    discoveries[slot].plant = plant;
    discoveries[slot].bank = bank;
}
