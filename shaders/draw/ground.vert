// One triangle over the whole picture, at the depth of the ground, which ends it at the horizon.
// An invocation is a corner.
#include "draw/view.glsl"

out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = rayThrough(corner);
    gl_Position = vec4(corner, 1.0 + 2.0 * view.nearest * ray.z / view.eye.z, 1.0);
}
