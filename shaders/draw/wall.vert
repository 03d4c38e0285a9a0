// Places and lights a corner of a wall.
#include "draw/box.glsl"
#include "draw/glow.glsl" // so that both stages number their bindings alike

out vec2 onFace; // metres along it, and up or across
out vec3 spot;   // with its height above the ground
out float depth;
flat out vec4 paint; // and whether it is timber
flat out vec3 light;

const int REPEAT = 1 << 20; // millimetres, after which the pattern may start again
const float FOOTING = 2.0;  // metres below the ground, so that no hollow shows under a wall

void main() {
    Corner corner = cornerOf(uint(gl_VertexID));
#ifndef FLAT_GROUND
    if (corner.height == 0.0) corner.height = -FOOTING;
#endif
    spot = vec3(offsetOf(corner.position), corner.height);
    vec2 onMap = spot.xy + vec2(view.centre & REPEAT - 1) / MILLIMETRES;
    onFace = corner.normal.z > 0.0 ? onMap : vec2(corner.normal.x == 0.0 ? onMap.x : onMap.y, spot.z);
    paint = vec4(corner.timber ? TIMBER : STONE, corner.timber);
    light = lightOn(corner.normal, spot.xy);
    vec3 seen = seenFromEye(spot + vec3(0.0, 0.0, floorAt(corner.position)));
    depth = seen.z;
    gl_Position = clipOf(seen);
}
