// Lays a corner of a wall on the ground, along the sun's rays.
#include "draw/box.glsl"

out vec4 paint;

void main() {
    vec3 seen = seenFromEye(shadowOf(cornerOf(uint(gl_VertexID)).position));
    paint = shadowAt(seen.z);
    gl_Position = clipOf(seen);
}
