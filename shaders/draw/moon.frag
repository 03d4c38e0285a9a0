// Adds the moon's light, behind the clouds. An invocation is a pixel.
#include "draw/moon.glsl"

in vec2 radii;
out vec4 color;

const vec3 MOONLIGHT = vec3(0.8, 0.78, 0.66), GLOW = vec3(0.5, 0.58, 0.72);
const float EARTHSHINE = 0.04;

void main() {
    float off = length(radii), cover = clamp(0.5 + (1.0 - off) * MOON_RADIUS * view.focal, 0.0, 1.0);
    vec3 way = normalize(wayPast(radii)), normal = moonAxes() * vec3(radii, sqrt(max(1.0 - off * off, 0.0)));
    vec4 ground = textureLod(noise, vec3(0.17 * radii, 0.0), 0.0);
    float seas = 1.0 - 0.3 * smoothstep(0.45, 0.62, ground.g) + 0.25 * (ground.b - 0.5);
    float face = cover * seas * mix(EARTHSHINE, 1.0, smoothstep(-0.04, 0.2, dot(normal, params.toSun.xyz)));
    float fullness = 0.5 - 0.5 * dot(params.toMoon.xyz, params.toSun.xyz), rim = max(1.0 - off / GLOW_RADII, 0.0);
    float cloud = cloudToward(way).cover * clearnessToward(way), glow = 0.6 * fullness * rim * rim / (1.0 + 0.5 * off) * (1.0 - 0.7 * cover);
    vec3 light = MOONLIGHT * face * (1.0 - 0.85 * cloud) + GLOW * glow * (1.0 + 2.0 * cloud * (1.0 - cloud));
    color = vec4(light, 0.6 * face * (1.0 - cloud)) * params.toMoon.w * smoothstep(0.0, 0.025, way.z);
}
