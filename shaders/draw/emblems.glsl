// Reads the emblem of a vertex. Each has six, for a quad.
#include "draw/floor.glsl"
#include "draw/bars.glsl"
#include "draw/picking.glsl"

readonly buffer Emblems { Emblem emblems[]; };
readonly buffer Hulls { Hull hulls[]; };

Emblem emblemOfVertex() { return emblems[gl_VertexID / 6]; }

Hull hullOf(Emblem emblem) { return hulls[emblem.marks >> 12 & 255u]; }

// From -1 to 1.
vec2 cornerOfVertex() { return vec2(ivec2(0x16, 0x34) >> gl_VertexID % 6 & 1) * 2.0 - 1.0; }
