// Places and tints a vertex of a building that is yet to be founded.
#include "draw/frames.glsl"
#include "draw/ghost.glsl"

uniform Params { GhostParams params; };

out vec4 paint;

void main() {
    Vertex vertex = vertices[gl_VertexID];
    Mesh mesh = meshes[vertex.owner & 0xFFFFu];
    Figure figure;
    figure.marks = params.marks;
    Look look = lookOf(figure);
    uvec2 point = points[mesh.firstPoint + uint(gl_VertexID) - mesh.firstVertex + look.firstFrames.x * mesh.vertices];
    vec3 local = (mesh.low.xyz + mesh.grain.xyz * positionIn(point)) * look.stretch.xyz * look.scale;
    vec3 normal = normalize(axesOf(figure) * (normalIn(point) / look.stretch.xyz));
    vec3 lit = mix(unpackUnorm4x8(vertex.color).rgb, params.tint.rgb, 0.6) * lightOf(dot(normal, TO_SUN), normal.z);
    // Its tint tells whether it may be built, and must be read by night too.
    lit /= sqrt(daylight());
    paint = vec4(min(lit, 1.0), 1.0) * params.tint.a;
    gl_Position = clipOf(seenFromEye(footOf(params.position) + axesOf(figure) * local));
}
