// Paints a unit from above, or its shadow or corpse, with less detail as it shrinks. Colours are
// premultiplied by alpha. An invocation is a pixel of a quad.
#include "draw/view.glsl"

in vec2 point;
flat in vec2 forward;
flat in vec3 livery;
flat in float pixel;
flat in float blade;
flat in float remains;

out vec4 color;

const vec3 STEEL = vec3(0.90, 0.92, 0.95);
const vec3 DUST = vec3(0.22, 0.18, 0.14);
const vec3 SHADOW = vec3(0.03, 0.06, 0.07);

vec4 over(vec3 paint, float alpha, vec4 below) { return mix(below, vec4(paint, 1.0), alpha); }

float fromStroke(vec2 at, vec2 start, vec2 end) {
    vec2 line = end - start;
    return length(at - start - line * clamp(dot(at - start, line) / dot(line, line), 0.0, 1.0));
}

// The point as the unit sees it: x ahead, and y to its right.
vec2 ownPoint() { return vec2(dot(point, forward), dot(point, vec2(-forward.y, forward.x))); }

vec4 shadow() {
    float alpha = 0.4 * inside(length(point - 0.4 * SHADOWWARD) - 1.0, max(pixel, 0.6));
    return over(SHADOW, alpha, vec4(0.0));
}

// It lies on its back, with its arms out, in a stain.
vec4 corpse() {
    vec2 own = ownPoint() / mix(0.7, 1.0, remains);
    float trunk = fromStroke(own, vec2(-0.8, 0.0), vec2(0.7, 0.0)) - 0.45;
    float arms = fromStroke(own, vec2(-0.6, -0.95), vec2(-0.1, 0.9)) - 0.2;
    vec4 stain = over(DUST, 0.3 * inside(length(point) - 1.2, max(pixel, 1.0)), vec4(0.0));
    return remains * over(mix(livery, DUST, 0.35), 0.8 * inside(min(trunk, arms), pixel), stain);
}

vec4 soldier() {
    vec2 own = ownPoint();
    float detail = smoothstep(0.8, 0.25, pixel);
    float span = length(point);
    vec3 normal = vec3(point, sqrt(max(1.0 - span * span, 0.0)));
    vec3 body = livery * mix(1.0, 0.72 + 0.42 * dot(normal, TO_SUN), smoothstep(1.2, 0.6, pixel));
    // An arrowhead shows the heading, in a tint that stands out on pale liveries too.
    float arrow = max(0.8 * abs(own.y) + 0.6 * own.x - 0.48, 0.35 * (0.7 - abs(own.y)) - 0.25 - own.x);
    vec3 tint = dot(livery, vec3(0.3, 0.6, 0.1)) > 0.7 ? 0.55 * livery : mix(livery, STEEL, 0.6);
    body = mix(body, tint, detail * inside(arrow, pixel));
    body *= 1.0 - 0.55 * detail * inside(0.88 - span, pixel);

    float weapon = blade == 0.0 ? 0.0 : inside(fromStroke(own, vec2(0.3, 0.75), vec2(blade, 0.4)) - 0.08, pixel);
    return over(body, inside(span - 1.0, pixel), over(STEEL, detail * weapon, vec4(0.0)));
}

void main() { color = params.layer == UPPER_LAYER ? soldier() : remains < 0.0 ? shadow() : corpse(); }
