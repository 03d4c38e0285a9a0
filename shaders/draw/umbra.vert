// Lays a vertex of a prop on the ground, along the sun's rays.
#include "draw/shape.glsl"

out vec4 paint;

const float DIP = 0.4;

void main() {
    PropVertex vertex = propVertices[gl_VertexID];
    Prop prop = props[vertex.list + uint(gl_InstanceID)];
    vec3 seen = seenAsShadow(shaped(vertex, prop) + vec3(prop.at, 0.0), DIP);
    paint = shadowAt(seen);
    gl_Position = clipOf(seen);
}
