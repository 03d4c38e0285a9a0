// Lays a corner of a wall on the ground, along the sun's rays.
#include "draw/box.glsl"

out vec4 paint;

const float DIP = 0.5;

void main() {
    Corner corner = cornerOf(uint(gl_VertexID));
    vec3 seen = seenAsShadow(vec3(offsetOf(corner.position), corner.height), DIP);
    paint = shadowAt(seen);
    gl_Position = clipOf(seen);
}
