// Places a panel, pixel for pixel. An invocation is a corner of one of its two triangles.
#include "draw/view.glsl"

uniform Params { PanelParams params; };

out vec2 texel;

void main() {
    int corner = 0xDA4 >> 2 * gl_VertexID & 3;
    texel = vec2(params.size * ivec2(corner & 1, corner >> 1));
    gl_Position = vec4((2.0 * (vec2(params.at) + texel) / view.size - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
