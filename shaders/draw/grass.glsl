// The grain of the ground, from one picture of noise at three sizes.
#include "draw/view.glsl"

layout(binding = 32) uniform sampler2DArray noise;

// Each runs from about -1 to 1, and fades to 0 as it shrinks to the size of a pixel.
struct Grain {
    float regions, patches, clumps, tufts, blades, specks;
};

// What grass becomes, as multiples of the plain's own colour.
const vec3 LUSH = vec3(0.76, 0.89, 0.80);
const vec3 DRY = vec3(1.20, 1.09, 1.10);
const vec3 EARTH = vec3(1.27, 0.96, 1.24);

// The noise repeats every 2^bits millimetres, and is as fine far from the map's corner as near it.
vec2 onNoise(vec2 offset, int bits) { return (offset * MILLIMETRES + vec2(view.centre & (1 << bits) - 1)) / float(1 << bits); }

// A pixel is that many metres wide.
vec4 noiseAt(vec2 at, int bits, float pixel) {
    const float TEXELS = 256.0;
    return 2.0 * textureLod(noise, vec3(at, 0.0), log2(pixel * MILLIMETRES * TEXELS) - float(bits)) - 1.0;
}

// Each size is bent by the next larger, which hides that they repeat.
Grain grainAt(vec2 offset, float pixel) {
    vec2 vast = onNoise(offset, 26) * 32.0;
    vec4 wide = noiseAt(vast + 0.3 * sin(vast.yx * vec2(0.9, 1.3)), 21, pixel);
    vec4 middling = noiseAt(onNoise(offset, 16) + 0.5 * wide.rg, 16, pixel);
    vec4 fine = noiseAt(onNoise(offset, 12) + 0.2 * middling.rg, 12, pixel);
    return Grain(0.45 * wide.r + 0.6 * wide.b, middling.r, middling.b, 0.6 * middling.a + 0.5 * fine.g, fine.b, fine.a);
}

vec3 grass(Grain grain) {
    float dryness = 0.5 + 0.75 * grain.regions + 0.22 * grain.patches + 0.16 * grain.clumps;
    float wear = smoothstep(0.75, 1.1, dryness + 0.1 * grain.clumps + 0.12 * grain.tufts + 0.08 * grain.blades);
    return mix(mix(LUSH, DRY, dryness + 0.2 * grain.blades), EARTH, 0.75 * wear) * (1.0 + 0.07 * grain.tufts + 0.08 * grain.blades + 0.16 * grain.specks);
}
