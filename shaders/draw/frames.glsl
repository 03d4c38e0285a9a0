// Reads the baked frames of meshes.
#include "draw/look.glsl"

readonly buffer Vertices { Vertex vertices[]; };
readonly buffer Meshes { Mesh meshes[]; };
readonly buffer Points { uvec2 points[]; };

vec3 positionIn(uvec2 point) { return vec3(point.x & 0xFFFFu, point.x >> 16, point.y & 0xFFFFu); }

vec3 normalIn(uvec2 point) {
    vec2 folded = unpackSnorm4x8(point.y).zw;
    float z = 1.0 - abs(folded.x) - abs(folded.y);
    return vec3(folded - sign(folded) * max(-z, 0.0), z);
}
