// Lays a map over its area. An invocation is a corner of one of its two triangles.
#include "draw/mapsheet.glsl"

out vec2 place; // on the sheet

void main() {
    vec2 off = 0.5 * (params.area.zw - params.area.xy) * cornerOf(gl_VertexID);
    place = params.middle + params.pixel * (off.x * params.right + off.y * vec2(-params.right.y, params.right.x));
    gl_Position = clipOf(0.5 * (params.area.xy + params.area.zw) + off);
}
