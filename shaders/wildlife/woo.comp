// Counts the litter that each female would bear who has been courted, for a prefix sum to rank.
// Reads lives and vitals; writes counts. An invocation is a slot.
#include "base/invocation.glsl"
#include "wildlife/animal.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer AllVitals { Vitals vitals[]; };
writeonly buffer Counts { uint counts[]; };

void main() {
    uint slot = invocation();
    if (slot < habitat.slots) counts[slot] = lives[slot] > 0 && (vitals[slot].marks & COURTED) != 0u ? vitals[slot].marks >> LITTER_SHIFT : 0u;
}
