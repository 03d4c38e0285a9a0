// Marks the vacant slots and the litters that are due, for one prefix sum to rank both. A mother gives birth at
// home, or anywhere if she has none. Reads lives and facts; writes counts, her vitals and what her young arrive
// with. For those that Go lets loose, it marks those in place of litters. An invocation is a slot.
#include "base/invocation.glsl"
#include "wildlife/animal.glsl"

uniform Params { ArrivalParams params; };
readonly buffer Badges { Badge badges[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Facts { uvec2 facts[]; };
readonly buffer Tempers { Temper tempers[]; };
readonly buffer Haunts { Haunt haunts[]; };
buffer AllVitals { Vitals vitals[]; };
buffer Stocktakes { Stocktake stocktakes[]; };
writeonly buffer Arrivals { Arrival arrivals[]; };
writeonly buffer Counts { uint counts[]; };

uint litterOf(uint slot) {
    Vitals body = vitals[slot];
    Temper temper = tempers[slot];
    uint litter = body.marks >> LITTER_SHIFT, species = speciesOf(badges[slot]);
    if (litter == 0u || (body.marks & COURTED) != 0u || body.brood != 0 || !isHomeless(temper) && !holds(facts[slot], AT_THE + THE_HOME)) return 0u;
    Breed breed = breeds[species];
    vitals[slot].marks = body.marks & SEX_MASK;
    vitals[slot].brood = breed.incubation + breed.growth;
    atomicAdd(stocktakes[species].expected, 0u - litter);
    ivec2 cradle = isHomeless(temper) ? motions[slot].position : haunts[temper.home].position;
    arrivals[slot] = Arrival(cradle, temper.home, 0u, -breed.incubation, BRIMFUL >> 1, BRIMFUL, 1024);
    return litter;
}

void main() {
    uint slot = invocation();
    if (slot >= habitat.slots) return;
    counts[slot] = uint(lives[slot] == VACANT);
    counts[habitat.slots + slot] = params.cause != BY_BIRTH ? uint(slot - params.first < params.count) : lives[slot] > 0 ? litterOf(slot) : 0u;
}
