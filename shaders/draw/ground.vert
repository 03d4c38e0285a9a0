// One triangle that covers the picture. An invocation is one of its corners.
#include "draw/view.glsl"

out vec2 offset;

void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    offset = (inverse(toClip()) * gl_Position).xy;
}
