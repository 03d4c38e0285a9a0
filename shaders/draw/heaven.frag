// Paints the sky with its sun and its clouds. An invocation is a pixel.
#include "draw/clouds.glsl"

in vec3 ray;
out vec4 color;

const float SUN_RADIUS = 0.016; // in radians; three times the real one, which would be a speck

void main() {
    vec3 way = normalize(ray), air = skyToward(way);
    float clearness = clearnessToward(way), off = distance(way, params.toSun.xyz), rise = smoothstep(0.0, 0.03, way.z);
    float glare = params.toSun.w * rise * (0.55 / (1.0 + 900.0 * off * off) + 0.3 / (1.0 + 22.0 * off * off));
    float disc = params.toSun.w * smoothstep(0.0, 0.008, way.z) * clamp(0.5 + (SUN_RADIUS - off) * 0.6 * view.focal, 0.0, 1.0);
    vec3 sky = mix(air + (1.0 - air) * params.sunColor.rgb * glare, 0.66 + 0.65 * params.sunColor.rgb, disc);

    Cloud cloud = cloudToward(way);
    // The thin edges of those near the sun shine.
    vec3 paint = mix(params.cloudDark.rgb, params.cloudLit.rgb, cloud.lit) + params.sunColor.rgb * glare * (1.1 - 0.7 * cloud.cover);
    color = vec4(mix(sky, mix(air, paint, 0.55 + 0.45 * smoothstep(0.0, 0.25, way.z)), cloud.cover * clearness * (1.0 - 0.5 * disc)), 1.0);
}
