// Counts the living in each cell of the neighbour grid. Reads positions; writes the counts, and
// each unit's rank in its cell. Ranks vary from run to run, so no reader of the grid may depend on
// the order within a cell. An invocation is a slot.
#include "base/invocation.glsl"
#include "grid/cells.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
buffer Counts { uint counts[]; };
writeonly buffer Ranks { uint ranks[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Tier tier = tiers[statsOf(badges[slot]).tier];
    uint cell = indexOf(tier, gridCellOf(tier, motions[slot].position));
    ranks[slot] = atomicAdd(counts[cell], 1u);
}
