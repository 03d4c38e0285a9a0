// Places and lights a vertex of a near unit.
#include "draw/mesh.glsl"

out vec3 paint;
out float haze;
out vec2 uv;
flat out float layer;

void main() {
    Vertex vertex = vertices[gl_VertexID];
    Posed it = posed(vertex);
    vec3 normal = it.normal * inversesqrt(max(dot(it.normal, it.normal), 1e-6)), seen = seenFromEye(it.position);
    vec4 color = unpackUnorm4x8(vertex.color);
    // Less light reaches what is near the ground.
    float open = mix(0.72, 1.0, clamp(it.position.z / 1.3, 0.0, 1.0));
    paint = color.rgb * mix(vec3(1.0), colorOf(it.figure), color.a) * lightOf(dot(normal, TO_SUN), normal.z) * open;
    paint = mix(paint, DUST, dustOf(it.figure));
    haze = hazeAt(seen.z);
    uv = vertex.uv;
    layer = float(vertex.owner >> 16);
    gl_Position = clipOf(seen);
}
