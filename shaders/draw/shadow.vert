// Lays a vertex of a near unit on the ground, along the sun's rays.
#include "draw/mesh.glsl"

out vec4 paint;

const float DIP = 0.06; // of its stature

void main() {
    Posed it = posed(vertices[gl_VertexID]);
    vec3 seen = seenAsShadow(it.position, DIP * it.look.stature);
    paint = shadowAt(seen) * (1.0 - sunkOf(it.figure));
    gl_Position = clipOf(seen);
}
