// Paints a mark, with a dark edge that sets it off from grass. An invocation is a pixel.
#include "draw/outlines.glsl"

in vec2 spot;
flat in vec4 figure;
flat in vec4 paint;
out vec4 color;

const float EDGE = 0.45;      // its darkness
const float TOOTH = 2.4;      // radii, along an enemy's building
const float TOOTH_DEPTH = 0.9;

void main() {
    uint shape = uint(figure.z);
    vec2 beyond = abs(spot) - figure.xy;
    float outline = outlineAt(max(beyond, 0.0), shape);
    if (shape == HOSTILE && figure.x > 0.0) {
        float tooth = 2.0 * abs(fract(min(beyond.x, beyond.y) / TOOTH) - 0.5);
        outline = min(beyond.x, beyond.y) > 0.0 ? outline : max(beyond.x, beyond.y) / WIDEST_OUTLINE + TOOTH_DEPTH * (1.0 - tooth) / WIDEST_OUTLINE;
    }
    float off = abs(outline - 1.0) / max(length(vec2(dFdx(outline), dFdy(outline))), 1e-4) - figure.w;
    float line = clamp(0.5 - off, 0.0, 1.0), edge = EDGE * clamp(1.5 - off, 0.0, 1.0);
    color = inGap(spot / (figure.xy + 1.0), shape) ? vec4(0.0) : vec4(paint.rgb * line, max(line, edge)) * paint.a;
}
