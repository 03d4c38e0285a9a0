// The cells of the neighbour grid.
#include "base/arithmetic.glsl"
#include "grid/records.glsl"
#include "unit/records.glsl"

uniform Grid { GridShape grid; };
readonly buffer Tiers { Tier tiers[]; };

ivec2 gridCellOf(Tier tier, ivec2 position) {
    uvec2 onMap = uvec2(max(position, 0));
    return ivec2(highProduct(onMap.x, tier.cellFactor), highProduct(onMap.y, tier.cellFactor));
}

uint indexOf(Tier tier, ivec2 cell) { return tier.firstCell + (uint(cell.x) + uint(cell.y) * tier.stride & tier.cellMask); }

uint coarseIndexOf(ivec2 cell) { return uint(cell.x) + uint(cell.y) * grid.coarseStride & grid.coarseMask; }

// The same for a coarse grid with no buildings in it, which follows the first if there are any.
uint crowdPresenceOf(ivec2 cell) { return coarseIndexOf(cell) + (grid.tiers - grid.crowdTiers) * (grid.coarseMask + 1u); }

uint gaitOf(ivec2 velocity, ivec2 wish) {
    uvec2 v = uvec2(shrink(velocity, VELOCITY_BITS)) & 0xFFFu;
    uvec2 w = uvec2(shrink(wish * (7 * reciprocal(max(widest(wish), 1)) >> 4), 20)) & 15u;
    return v.x | v.y << 12 | w.x << 24 | w.y << 28;
}

ivec2 velocityOf(Body body) { return ivec2(body.gait << 20, body.gait << 8) >> 20 << VELOCITY_BITS; }

// From 7 to 10 long, or zero.
ivec2 wishOf(Body body) { return ivec2(body.gait << 4, body.gait) >> 28; }

bool isHeldUp(Intent intent, Motion motion) {
    return (intent.heading & BRACED) != 0u || 2 * roughLength(unpackPair(motion.velocity)) < roughLength(unpackPair(intent.velocity));
}

int radiusOf(Body body) { return int(body.traits & ((1u << HEFT_SHIFT) - 1u)); }

int heftOf(Body body) { return int(body.traits >> HEFT_SHIFT & 255u); }

uint nationOf(Body body) { return body.traits >> BODY_NATION_SHIFT & 31u; }
