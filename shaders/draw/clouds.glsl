// The clouds: one layer of noise high above the eye, which curves down to the horizon.
#include "draw/view.glsl"

uniform Params { HeavenParams params; };
layout(binding = 32) uniform sampler2DArray noise;

const float CEILING = 0.22;   // its height, in repeats of the pattern
const float CURVATURE = 0.22; // without it, all near the horizon would be streaks

struct Cloud {
    float cover;
    float lit; // from 0 in its own shade to 1
};

// Fog, and the haze that is always low down, hide what lies behind them.
float clearnessToward(vec3 way) { return smoothstep(0.0, 0.07 + 0.9 * params.cloudDark.w, way.z) * (1.0 - 0.6 * params.cloudDark.w); }

float billowsAt(vec2 at, float level) { return dot(textureLod(noise, vec3(at, 0.0), level), vec4(0.25, 0.65, 0.1, 0.0)); }

// The way has length 1.
Cloud cloudToward(vec3 way) {
    const float TEXELS = 256.0;
    float far = CEILING / (max(way.z, 0.0) + CURVATURE), level = log2(far * far / CEILING * TEXELS / view.focal);
    vec2 at = way.xy * far + view.cloudShift + view.eye.xy * (MILLIMETRES / float(1 << CLOUD_BITS));
    float cover = params.cloudLit.w, billows = billowsAt(at, level), depth = billows - mix(0.74, 0.5, min(cover / 0.4, 1.0)) + 0.45 * max(cover - 0.4, 0.0);
#ifdef PLAIN_SKY
    float lit = 1.0 - 3.5 * depth;
#else
    float wisps = textureLod(noise, vec3(3.0 * at + view.cloudShift, 0.0), level + 1.5).b - 0.5;
    // It is lit where less of it lies towards the sun, or on the side that is seen as its top.
    float lit = 0.8 - 2.0 * depth + 4.5 * (billows - billowsAt(at + 0.012 * view.sunBearing - 0.016 * way.xy, level)) + 0.2 * wisps;
    depth += 0.13 * wisps;
#endif
    return Cloud(smoothstep(0.0, 0.1, depth), clamp(lit, 0.0, 1.0));
}
