// Finds a word of the chart of targets.
#include "missile/weapon.glsl"

uint wrapped(ivec2 cell, uint mask) { return uint(cell.x) + uint(cell.y) * (highProduct(mask + 1u, 0x9E3779B9u) | 1u) & mask; }

// The bits are DISTRICT_BITS or BLOCK_BITS.
uint chartWordOf(ivec2 cell, int bits, uint layer) {
    uint index = bits == DISTRICT_BITS ? wrapped(cell, DISTRICTS - 1u) : DISTRICTS + wrapped(cell, arsenal.blockMask);
    return index * CHART_LAYERS + layer;
}

uint bitOfArmy(uint army) { return 1u << (army & 31u); }
