// Finds a field's pages.
#include "ground/ground.glsl"
#include "field/records.glsl"

readonly buffer PageTable { PageEntry pageTable[]; };
uniform PageTableSize { uvec4 pageTableSize; }; // x is a power of two

uint fieldOfKey(uint key) { return key >> 2 * KEY_BITS; }

ivec2 tileOfKey(uint key) { return ivec2(uvec2(key, key >> KEY_BITS) & ((1u << KEY_BITS) - 1u)); }

// NONE when the field has no page there.
uint pageOf(uint field, ivec2 tile) {
    if (ALL_CLEAR || field == NONE || !onMap(tile)) return NONE;
    uint key = (field << KEY_BITS | uint(tile.y)) << KEY_BITS | uint(tile.x);
    // The table is at most half full, so a probe soon ends.
    for (uint at = highProduct(key * KEY_FACTOR, pageTableSize.x);; at = (at + 1u) & (pageTableSize.x - 1u)) {
        PageEntry entry = pageTable[at];
        if (entry.key == key) return entry.page;
        if (entry.key == NO_KEY) return NONE;
    }
}

// inTile runs from -1 to TILE_SIDE.
uint wordOf(uint page, ivec2 inTile) { return page * PAGE_WORDS + uint((inTile.y + 1) * PAGE_SIDE + inTile.x + 1); }
