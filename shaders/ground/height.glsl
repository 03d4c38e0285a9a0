// The height of the ground, or of the sea over it, in millimetres. Samples lie on a square lattice,
// cut into tiles that are read through a table. A tile repeats its neighbours' first column and row.
// Each square of the lattice is two flat triangles, which meet from north-west to south-east.
#include "base/arithmetic.glsl"
#include "ground/records.glsl"

#ifdef FLAT_GROUND
int heightAt(ivec2 position) { return 0; }
#else
// The map's size, the bits of the samples' spacing, and the columns of tiles.
uniform HeightShape { ivec4 heightShape; };
readonly buffer HeightTiles { uint heightTiles[]; };
readonly buffer HeightSamples { int heightSamples[]; };

const uint SAMPLES_A_ROW = uint(TILE_SIDE + 1);

// The share is in parts of 2^32.
int shareOfRise(int rise, uint share) { return sign(rise) * int(highProduct(uint(abs(rise)), share)); }

// Off the map, it is that of the nearest point on it.
int heightAt(ivec2 position) {
    position = clamp(position, ivec2(0), heightShape.xy);
    ivec2 square = position >> heightShape.z, tile = square >> TILE_BITS;
    uvec2 inTile = uvec2(square & TILE_SIDE - 1), share = uvec2(position) << 32 - heightShape.z;
    uint at = heightTiles[tile.y * heightShape.w + tile.x] + inTile.y * SAMPLES_A_ROW + inTile.x;
    int first = heightSamples[at], last = heightSamples[at + SAMPLES_A_ROW + 1u];
    int between = heightSamples[at + (share.x > share.y ? 1u : SAMPLES_A_ROW)];
    return first + shareOfRise(between - first, max(share.x, share.y)) + shareOfRise(last - between, min(share.x, share.y));
}
#endif
