// The light that flames add at a point.
#include "draw/particles.glsl"
#include "draw/view.glsl"

uniform Lighting { LightMap lightMap; };
// A cell has a word for each primary colour and one for the share of lamps, with a byte for each of its corners, so one fetch serves.
readonly buffer Firelight { uvec4 firelight[]; };

// The point is in metres east and south of the camera's target, as offsetOf gives them, and its height above
// the ground under it. Add the result to lightOf's, or multiply a lit colour by 1 plus it. It is 0 far from any
// flame, and at most about 1. It varies over metres, so a small thing may ask once, at its middle.
vec3 firelightAt(vec3 point) {
    const float BRIGHTEST = 1.1, HALVING_HEIGHT = 12.0;
    vec2 at = clamp((point.xy - lightMap.corner) * lightMap.density, 0.0, float(LIGHT_CELLS - 1)), far = fract(at), near = 1.0 - far;
    uvec4 cell = firelight[int(at.y) * LIGHT_CELLS + int(at.x)];
    vec4 weights = vec4(near.x, far.x, near.x, far.x) * vec4(near.yy, far.yy);
    float height = point.z / HALVING_HEIGHT;
#ifndef NO_SKY
    // Lamps hang low, and leave the roofs dark.
    const float LAMP_HEIGHT = 1.7;
    weights *= view.flameGain * (1.0 - dot(weights, unpackUnorm4x8(cell.a)) * point.z * point.z / (LAMP_HEIGHT * LAMP_HEIGHT + point.z * point.z));
#endif
    return weights * mat3x4(unpackUnorm4x8(cell.r), unpackUnorm4x8(cell.g), unpackUnorm4x8(cell.b)) * (BRIGHTEST / (1.0 + height * height));
}
