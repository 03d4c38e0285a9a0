// Counts the animals and carcasses in each cell of the wildlife's grid. Reads their state; writes the counts,
// and each one's rank in its cell, which varies from run to run, or NONE. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "grid/cells.glsl"
#include "wildlife/animal.glsl"
#include "wildlife/herd.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Morsels { int morsels[]; };
buffer Counts { uint counts[]; };
writeonly buffer Ranks { uint ranks[]; };

void main() {
    uint slot = listedSlot();
    if (slot == NONE) return;
    int life = lives[slot];
    bool present = life > 0 || life != VACANT && morsels[slot] > 0;
    ranks[slot] = present ? atomicAdd(counts[indexOf(tiers[0], gridCellOf(tiers[0], motions[slot].position))], 1u) : NONE;
}
