// The cells of the neighbour grid.
#include "base/arithmetic.glsl"
#include "grid/records.glsl"

uniform Grid { GridShape grid; };
readonly buffer Tiers { Tier tiers[]; };

ivec2 gridCellOf(Tier tier, ivec2 position) {
    uvec2 onMap = uvec2(max(position, 0));
    return ivec2(highProduct(onMap.x, tier.cellFactor), highProduct(onMap.y, tier.cellFactor));
}

uint indexOf(Tier tier, ivec2 cell) { return tier.firstCell + (uint(cell.x) + uint(cell.y) * tier.stride & tier.cellMask); }

uint coarseIndexOf(ivec2 cell) { return uint(cell.x) + uint(cell.y) * grid.coarseStride & grid.coarseMask; }

int radiusOf(Body body) { return int(body.traits & ((1u << HEFT_SHIFT) - 1u)); }

int heftOf(Body body) { return int(body.traits >> HEFT_SHIFT & 255u); }

uint nationOf(Body body) { return body.traits >> BODY_NATION_SHIFT & 31u; }
