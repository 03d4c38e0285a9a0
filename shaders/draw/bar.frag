// Paints a health bar. An invocation is a pixel.
#include "draw/outlines.glsl"

flat in vec4 filled;
flat in vec3 paint;
out vec4 color;

void main() {
    const float OPACITY = 0.8; // of its well
    color = gl_FragCoord.xy == clamp(gl_FragCoord.xy, filled.xy, filled.zw) ? vec4(paint, 1.0) : vec4(BAR_WELL, 1.0) * OPACITY;
}
