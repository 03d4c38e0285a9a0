// Places a large blot as a quad. An invocation is one of the six corners of its two triangles.
#include "draw/splash.glsl"

const vec2 CORNERS[6] = vec2[](vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0));

void main() {
    Blot blot = blots[gl_VertexID / 6];
    describe(blot);
    vec2 corner = CORNERS[gl_VertexID % 6], pixel = blot.pixel + acrossOf(blot) * corner.x + blot.axis * corner.y;
    gl_Position = vec4(2.0 * pixel / view.size - 1.0, blot.depth + blot.slope * corner.y, 1.0);
}
