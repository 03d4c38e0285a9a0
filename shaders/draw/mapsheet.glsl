// Finds places on a map's sheet, and on the screen.
#include "draw/map.glsl"

uniform Params { MapParams params; };

vec2 onSheet(ivec2 position) { return vec2(position - params.corner); }

// Texels are numbered by rows.
bool isTexel(uint index) { return index / uint(params.texels.x) < uint(params.texels.y); }

ivec2 middleOfTexel(uint index) {
    uint columns = uint(params.texels.x), row = index / columns;
    return params.corner + ivec2((vec2(index - row * columns, row) + 0.5) * params.texel);
}

// From a way on the ground to the same on the screen.
vec2 turned(vec2 way) { return vec2(dot(way, params.right), dot(way, vec2(-params.right.y, params.right.x))); }

vec4 clipOf(vec2 pixel) { return vec4((2.0 * pixel / params.screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0); }

// Of two triangles that make a square from -1 to 1.
vec2 cornerOf(int vertex) {
    int corner = 0xDA4 >> 2 * (vertex % 6) & 3;
    return vec2(2 * ivec2(corner & 1, corner >> 1) - 1);
}

// A colour under a rank, so that the highest of several can be kept.
uint ranked(vec3 color, uint rank) { return packUnorm4x8(vec4(color, 0.0)) | rank << 24; }
