// Finds the camera's own page of ground at a place. Its buffers go by the names of the world's heights, which they replace.
#include "draw/relief.glsl"
#include "ground/height.glsl"

#ifndef FLAT_GROUND
#define ROOT_SIDE heightShape.x
#define WATER_LEVEL heightShape.y
#define FINEST_BITS heightShape.z
#define BLOCKS_ACROSS heightShape.w

struct Leaf {
    uint slot;
    vec2 at; // in its squares
};

Leaf leafAt(ivec2 position) {
    position = clamp(position + ROOT_SIDE, 0, ROOTS_ACROSS * ROOT_SIDE - 1);
    ivec2 page = position >> FINEST_BITS + PAGE_BITS, block = page >> PAGE_BLOCK_BITS, inBlock = page & (1 << PAGE_BLOCK_BITS) - 1;
    uint entry = heightTiles[block.y * BLOCKS_ACROSS + block.x];
    if (entry >= SPLIT_BLOCK) entry = heightTiles[entry - SPLIT_BLOCK + uint(inBlock.y << PAGE_BLOCK_BITS | inBlock.x)];
    int bits = FINEST_BITS + int(entry & (1u << LEVEL_BITS) - 1u);
    return Leaf(entry >> LEVEL_BITS, vec2(position & (PAGE_SIDE << bits) - 1) / float(1 << bits));
}

uint sampleIndex(uint slot, ivec2 at) { return slot * uint(PAGE_ROW * PAGE_ROW) + uint(at.y * PAGE_ROW + at.x); }

ivec2 squareOf(Leaf leaf) { return clamp(ivec2(leaf.at), 0, PAGE_SIDE - 1); }

// The height of the ground or of the water over it, in millimetres.
int surfaceOf(uint index) { return max(heightSamples[2u * index] >> STREAM_BITS, WATER_LEVEL); }

// The same between samples, above some level. On the finest pages, this is the simulation's own.
float surfaceAt(ivec2 position, int level) {
    Leaf leaf = leafAt(position);
    vec2 share = leaf.at - vec2(squareOf(leaf));
    uint index = sampleIndex(leaf.slot, squareOf(leaf));
    int first = surfaceOf(index), last = surfaceOf(index + uint(PAGE_ROW + 1)), between = surfaceOf(index + uint(share.x > share.y ? 1 : PAGE_ROW));
    return float(first - level) + float(between - first) * max(share.x, share.y) + float(last - between) * min(share.x, share.y);
}
#endif
