// Places a small blot as a point. An invocation is a blot.
#include "draw/splash.glsl"

void main() {
    Blot blot = blots[gl_VertexID];
    describe(blot);
    // Some drivers drop a point whose middle is off the picture. Moved onto it, it still covers what shows.
    vec2 onPicture = clamp(blot.pixel, vec2(0.5), view.size - 0.5);
    gl_Position = vec4(2.0 * onPicture / view.size - 1.0, blot.axis == vec2(0.0) ? 2.0 : blot.depth, 1.0);
    gl_PointSize = max(2.0 * length(blot.axis), 1.0);
}
