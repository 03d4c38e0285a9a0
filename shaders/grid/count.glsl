// Counts the living in each cell of the neighbour grid, and gives each its rank in its cell. Ranks
// vary from run to run, so no reader of the grid may depend on the order within a cell.
#include "grid/cells.glsl"

buffer Counts { uint counts[]; };
writeonly buffer Ranks { uint ranks[]; };

void countInCell(uint slot, Kind kind, ivec2 position) {
    Tier tier = tiers[kind.tier];
    ranks[slot] = atomicAdd(counts[indexOf(tier, gridCellOf(tier, position))], 1u);
}
