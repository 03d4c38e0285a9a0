// Reads all that a page tells of a place, and what is painted there.
#define RELIEF
#include "draw/leaf.glsl"
#include "ground/ground.glsl"

readonly buffer PageSamples { PageSample pageSamples[]; };
readonly buffer PaintTiles { uint paintTiles[]; };
readonly buffer PaintCells { uint paintCells[]; }; // a byte each

const uint UNPAINTED = 15u;

struct Land {
    float height; // in metres above the water, and negative under it
    vec3 normal;
    float woods, rubble; // from -1 to 1
    float stream;        // how much of it is a river too narrow for the page
};

Land landOf(Leaf leaf) {
    uint index = sampleIndex(leaf.slot, squareOf(leaf));
    vec2 far = clamp(leaf.at - vec2(squareOf(leaf)), 0.0, 1.0), near = 1.0 - far;
    vec4 weights = vec4(near.x, far.x, near.x, far.x) * vec4(near.yy, far.yy);
    PageSample a = pageSamples[index], b = pageSamples[index + 1u];
    PageSample c = pageSamples[index + uint(PAGE_ROW)], d = pageSamples[index + uint(PAGE_ROW + 1)];
    ivec4 words = ivec4(a.height, b.height, c.height, d.height);
    vec4 cover = mat4(unpackSnorm4x8(a.cover), unpackSnorm4x8(b.cover), unpackSnorm4x8(c.cover), unpackSnorm4x8(d.cover)) * weights;
    float stream = dot(vec4(words & (1 << STREAM_BITS) - 1), weights) / float(1 << STREAM_BITS);
    vec3 normal = vec3(cover.xy, sqrt(max(1.0 - dot(cover.xy, cover.xy), 0.0)));
    return Land(dot(vec4((words >> STREAM_BITS) - WATER_LEVEL), weights) / 1000.0, normal, cover.z, cover.w, smoothstep(0.42, 0.68, stream));
}

// The world's own cells cannot tell a paint from a guess at the ground.
uint paintOn(ivec2 cell) {
#ifdef NO_PAINTS
    return UNPAINTED;
#else
    cell = clamp(cell, ivec2(0), cellOf(ground.size - 1));
    ivec2 tile = cell >> TILE_BITS, inTile = cell & TILE_SIDE - 1;
    uint at = paintTiles[tile.y * ground.tiles.x + tile.x] << 2 * TILE_BITS | uint(inTile.y << TILE_BITS | inTile.x);
    return byteOf(paintCells[at >> 2], at & 3u);
#endif
}
