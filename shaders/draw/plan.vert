// Places the sandbox's picture of the ground. An invocation is a corner of one of its two triangles.
#include "draw/plan.glsl"

uniform Params { PlanParams params; };

out vec2 share; // of the way across the map

void main() {
    int corner = 0xDA4 >> 2 * gl_VertexID & 3;
    vec2 pixel = clamp(params.corner + params.extent * vec2(corner & 1, corner >> 1), vec2(0.0), params.size);
    share = (pixel - params.corner) / params.extent;
    gl_Position = vec4((2.0 * pixel / params.size - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
