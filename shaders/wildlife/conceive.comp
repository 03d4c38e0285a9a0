// Lets courted females conceive until their species has as many as it may. The first in line changes each time, since
// low slots would else be favoured. Reads ranks and quotas; writes her vitals and the totals. An invocation is a slot.
#include "base/invocation.glsl"
#include "wildlife/animal.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Counts { uint counts[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Quotas { uint quotas[]; };
buffer AllVitals { Vitals vitals[]; };
buffer Stocktakes { Stocktake stocktakes[]; };

void main() {
    uint slot = invocation();
    if (slot >= habitat.slots || counts[slot] == 0u) return;
    uint species = speciesOf(badges[slot]);
    Breed breed = breeds[species];
    uint front = breed.firstSlot + highProduct(randomOf(species, FOR_LITTER), breed.slots);
    uint ahead = starts[slot] - starts[front] + (slot < front ? starts[breed.firstSlot + breed.slots] - starts[breed.firstSlot] : 0u);
    uint litter = min(counts[slot], quotas[species] - min(ahead, quotas[species]));
    vitals[slot].marks = FEMALE | litter << LITTER_SHIFT;
    vitals[slot].brood = litter != 0u ? breed.gestation : 0;
    atomicAdd(stocktakes[species].expected, litter);
}
