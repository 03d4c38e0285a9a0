// The shapes and colours of marks and bars.

const uint OWN = 0u, FOREIGN = 1u, HOSTILE = 2u;
const uint UNMARKED = 0u, FAINT = 1u, BOLD = 2u, HOVERED = 3u;

const float FAINTNESS = 0.5;
const float WIDEST_OUTLINE = 1.35; // radii, at the tips of a diamond
const float SQUARE_SIDE = 0.92;    // radii, from its middle
const vec3 BAR_WELL = vec3(0.05, 0.06, 0.07);

vec3 healthColorOf(float health) {
    const vec3 WHOLE = vec3(0.36, 1.0, 0.42), HURT = vec3(1.0, 0.88, 0.2), DYING = vec3(1.0, 0.2, 0.14);
    return mix(mix(DYING, HURT, smoothstep(0.15, 0.55, health)), WHOLE, smoothstep(0.6, 0.95, health));
}

// It is 1 on a circle, a square or a diamond round the origin.
float outlineAt(vec2 point, uint shape) {
    point = abs(point);
    return shape == OWN ? length(point) : shape == FOREIGN ? max(point.x, point.y) / SQUARE_SIDE : (point.x + point.y) / WIDEST_OUTLINE;
}

// Whether that is under 1, with no root and no division.
bool inOutline(vec2 point, uint shape) {
    point = abs(point);
    return shape == OWN ? dot(point, point) < 1.0 : shape == FOREIGN ? max(point.x, point.y) < SQUARE_SIDE : point.x + point.y < WIDEST_OUTLINE;
}

// Only the corners of a square are drawn.
bool inGap(vec2 point, uint shape) { return shape == FOREIGN && min(abs(point.x), abs(point.y)) < 0.4; }
