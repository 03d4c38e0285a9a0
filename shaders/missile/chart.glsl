// Finds a word of the chart of targets.
#include "missile/weapon.glsl"

// The bits are DISTRICT_BITS or BLOCK_BITS.
uint chartWordOf(ivec2 cell, int bits, uint layer) {
    uint index = bits == DISTRICT_BITS ? wrappedIndex(cell, DISTRICTS - 1u) : DISTRICTS + wrappedIndex(cell, arsenal.blockMask);
    return index * CHART_LAYERS + layer;
}

uint bitOfArmy(uint army) { return 1u << (army & 31u); }
