// The shapes and colours of marks and bars.
#include "draw/marking.glsl"
#include "draw/view.glsl"

uniform Markings { Marking marking; };

const uint OWN = 0u, FOREIGN = 1u, HOSTILE = 2u;
const uint UNMARKED = 0u, FAINT = 1u, BOLD = 2u, HOVERED = 3u;

const float FAINTNESS = 0.5;
const float WIDEST_OUTLINE = 1.35; // radii, at the tips of a diamond
const vec3 BAR_WELL = vec3(0.05, 0.06, 0.07);

vec3 healthColorOf(float health) {
    const vec3 WHOLE = vec3(0.36, 1.0, 0.42), HURT = vec3(1.0, 0.88, 0.2), DYING = vec3(1.0, 0.2, 0.14);
    return mix(mix(DYING, HURT, smoothstep(0.15, 0.55, health)), WHOLE, smoothstep(0.6, 0.95, health));
}

// It is 1 on a circle, a square or a diamond round the origin.
float outlineAt(vec2 point, uint shape) {
    const float SQUARE_SIDE = 0.92;
    point = abs(point);
    return shape == OWN ? length(point) : shape == FOREIGN ? max(point.x, point.y) / SQUARE_SIDE : (point.x + point.y) / WIDEST_OUTLINE;
}

// Only the corners of a square are drawn.
bool inGap(vec2 point, uint shape) { return shape == FOREIGN && min(abs(point.x), abs(point.y)) < 0.4; }

// The pixels of a bar, from the bottom left, over a head at a pixel. It clears a body that is so many wide when that is seen from above.
vec4 barOver(vec2 head, float radius) {
    float width = round(clamp(2.0 * radius, 7.0 * marking.scale, 64.0 * marking.scale));
    float height = round(clamp(0.2 * radius, 2.0 * marking.scale, 4.0 * marking.scale));
    return vec4(round(head + vec2(-0.5 * width, min(radius, 0.5 * width) * abs(view.forward.z) + height)), width, height);
}
