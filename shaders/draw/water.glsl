// Water over a bed that is already lit.
#include "draw/wilds.glsl"

const vec3 FOAM = vec3(0.93, 0.96, 0.97);
const float WADING = 0.7; // metres

// The ripples of two sizes slide across each other, and come round with the clock.
vec3 wavesAt(Glance here, Grain grain) {
    float turn = secondsNow() / 3276.8;
    vec2 bend = 0.03 * vec2(grain.patches, grain.regions);
    vec4 fine = patternAt(RIPPLES, onNoise(here.point.xy, 14) + bend + fract(turn * vec2(37.0, 83.0)), 14, here.mean);
    vec4 broad = patternAt(RIPPLES, onNoise(here.point.xy, 16).yx - bend + fract(turn * vec2(-11.0, 43.0)), 16, here.mean);
    return 0.6 * fine.xyz + 0.5 * broad.yxz;
}

vec3 waterOver(vec3 bed, float depth, Glance here, Grain grain, float sun, vec3 glow) {
    vec3 swell = wavesAt(here, grain), toEye = normalize(view.eye.xyz - here.point);
    float breeze = 0.2 + 0.12 * grain.patches + 0.012 * length(WIND) + 0.1 * RAIN;
    vec3 normal = normalize(vec3(breeze * swell.xy, 1.0)), light = lightOf(TO_SUN.z * sun, 1.0) / NOON + glow;

    // A ford shows its bed, and the water darkens soon past the depth that can be waded.
    vec3 shallow = terrainColor(SHALLOWS) * vec3(0.80, 0.90, 0.80), deep = terrainColor(OPEN_WATER) * vec3(0.72, 0.82, 0.76);
    vec3 body = mix(shallow, deep, smoothstep(0.6 * WADING, 2.2 * WADING, depth)) * mix(vec3(1.0), vec3(0.72, 0.76, 0.82), depth / (depth + 7.0));
    body = faded(body) * light * (1.0 + 0.5 * dot(normal.xy, TO_SUN.xy) + 0.08 * grain.regions);
    vec3 color = mix(body, bed * (1.05 + 0.25 * swell.z), exp2(-2.4 * depth));

    vec3 mirrored = reflect(-toEye, normal);
    mirrored.z = abs(mirrored.z) + 0.04;
    float grazing = 1.0 - max(dot(normal, toEye), 0.0), squared = grazing * grazing;
    color = mix(color, skyToward(normalize(mirrored)), 0.05 + 0.62 * squared * squared);
    float glint = max(dot(normalize(mirrored), TO_SUN), 0.0), blur = smoothstep(0.1, 2.0, here.mean);
    color += SUNLIGHT * sun * sun * mix(1.5, 0.3, blur) * pow(glint, mix(320.0, 50.0, blur));

    float lapping = waves(vec4(5.0 * depth + 0.3125 * secondsNow() + grain.clumps)).x, froth = swell.z + 0.6 * grain.blades + 0.5 * grain.specks;
    float foam = smoothstep(0.45, 1.0, (1.0 - depth / 0.2) * (0.55 + 0.45 * lapping) + 0.35 * froth);
    foam += 0.5 * smoothstep(0.75, 1.1, froth) * (1.0 - smoothstep(0.6 * WADING, WADING, depth));
    return mix(color, FOAM * light, 0.6 * min(foam, 1.0));
}
