// Lays a vertex of a near unit on the ground, along the sun's rays.
#include "draw/mesh.glsl"

out vec4 paint;

void main() {
    Posed it = posed(vertices[gl_VertexID]);
    vec3 seen = seenFromEye(shadowOf(it.position));
    paint = shadowAt(seen.z) * (1.0 - sunkOf(it.figure));
    gl_Position = clipOf(seen);
}
