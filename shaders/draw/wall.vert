// Places and lights a corner of a wall.
#include "draw/box.glsl"

out vec2 onFace; // metres along it, and up or across
out float depth;
flat out vec4 paint; // and whether it is timber

const int REPEAT = 1 << 20; // millimetres, after which the pattern may start again

void main() {
    Corner corner = cornerOf(uint(gl_VertexID));
    vec2 onMap = corner.position.xy + vec2(view.centre & REPEAT - 1) / MILLIMETRES;
    onFace = corner.normal.z > 0.0 ? onMap : vec2(corner.normal.x == 0.0 ? onMap.x : onMap.y, corner.position.z);
    paint = vec4((corner.timber ? TIMBER : STONE) * lightOf(dot(corner.normal, TO_SUN), corner.normal.z), corner.timber);
    vec3 seen = seenFromEye(corner.position);
    depth = seen.z;
    gl_Position = clipOf(seen);
}
