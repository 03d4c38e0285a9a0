// Reads what is to be marked, and places a bar.
#include "draw/outlines.glsl"
#include "draw/marking.glsl"
#include "draw/view.glsl"

uniform Markings { Marking marking; };

// The pixels of a bar, from the bottom left, over a head at a pixel. It clears a body that is so many wide when that is seen from above.
vec4 barOver(vec2 head, float radius) {
    float width = round(clamp(1.6 * radius, 6.0 * marking.scale, 64.0 * marking.scale));
    float height = round(clamp(0.2 * radius, 2.0 * marking.scale, 4.0 * marking.scale));
    return vec4(round(head + vec2(-0.5 * width, min(0.8 * radius, 0.4 * width) * abs(view.forward.z) + height)), width, height);
}
