// Paints courses of stone, or upright planks. An invocation is a pixel.
#include "base/arithmetic.glsl"
#include "draw/box.glsl"
#include "draw/glow.glsl"

in vec2 onFace;
in vec3 spot;
in float depth;
flat in vec4 paint;
flat in vec3 light;
out vec4 color;

// Both divide 2^20 millimetres.
const vec2 BLOCK = vec2(1.024, 0.512);
const vec2 PLANK = vec2(0.256, 4.096);
const float JOINT = 0.02;

void main() {
    vec2 size = paint.a > 0.0 ? PLANK : BLOCK, at = onFace / size, pixel = fwidth(onFace);
    at.x += 0.5 * float(int(floor(at.y)) & 1);
    vec2 joints = clamp(0.5 + (JOINT - (0.5 - abs(fract(at) - 0.5)) * size) / pixel, 0.0, 1.0);
    uvec2 block = uvec2(ivec2(floor(at))) & 255u;
    float tone = float(scramble(block.x + (block.y << 8)) & 255u) / 255.0 - 0.5;
    float legible = smoothstep(1.5, 5.0, min(size.x / pixel.x, size.y / pixel.y));
    vec3 lit = paint.rgb * (light + glowAt(spot));
    color = vec4(mix(lit * (1.0 + legible * (0.16 * tone - 0.3 * max(joints.x, joints.y))), horizonOver(gl_FragCoord.x), hazeAt(depth)), 1.0);
}
