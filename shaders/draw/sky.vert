// One triangle over all that lies above the horizon. An invocation is a corner.
#include "draw/view.glsl"

out vec3 ray;

void main() {
    float horizon = -view.forward.z / max(view.up.z, 1e-4) * 2.0 * view.focal / view.size.y;
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, horizon + (gl_VertexID == 2 ? 2.0 : 0.0));
#ifndef NO_SKY
    // Hills end a little short of the horizon, and the gap must have its colours too.
    const float OVERLAP = 0.01; // radians
    corner.y += gl_VertexID == 2 ? 2.0 : -OVERLAP * 2.0 * view.focal / view.size.y;
#endif
    ray = rayThrough(corner);
    gl_Position = vec4(corner, 1.0, 1.0);
}
