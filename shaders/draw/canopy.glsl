// What the trees of generated ground and the colour that stands for them far off must agree on.
#include "draw/relief.glsl"
#include "draw/view.glsl"

// The share of conifers, which keep to stands, and to the heights. The place is in metres from the map's corner,
// and a pixel spans so many.
float conifersAt(vec2 place, float height, float pixel) {
    vec4 broad = waves(place * mat4x2(0.0013, 0.0005, -0.0007, 0.0017, 0.0041, -0.0031, 0.0023, 0.0059));
    float stands = dot(waves(place * mat4x2(0.0047, 0.0019, -0.0029, 0.0061, 0.0113, -0.0097, 0.0007, 0.0003) + 0.7 * broad), vec4(0.3, 0.25, 0.15, 0.3));
    stands = mix(stands, 0.5, smoothstep(3.0, 12.0, pixel)); // from afar they would be seen to repeat
    return 0.06 + 0.84 * smoothstep(0.5, 0.72, stands + 0.3 * height / (height + 120.0));
}

// From 0 where trees are too small to draw, to 1 where all are.
float treesShownAt(float pixels) { return smoothstep(0.1 * float(FAINTEST_TREES), 0.2 * float(FAINTEST_TREES), pixels); }
