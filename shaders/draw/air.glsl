// The light, the haze, the sky's colour, the clock and the wind. view.glsl includes it, so every shader has them.
// With NO_SKY all is constant: a calm, clear noon. Points are in the view's metres.

#ifdef NO_SKY
// The sun stands in the south-west, so that a camera that looks north sees what is lit.
const vec3 TO_SUN = vec3(-0.52, 0.37, 0.77);
const vec2 SHADOWWARD = -TO_SUN.xy / TO_SUN.z; // for each metre of height
const float SHADOW_REACH = 0.85;               // no shadow is longer than so many heights
const vec4 SHADOW = vec4(0.02, 0.035, 0.05, 0.42);
const vec3 SUNLIGHT = vec3(0.64, 0.58, 0.46), SKYLIGHT = vec3(0.58, 0.62, 0.70), GROUNDLIGHT = vec3(0.38, 0.38, 0.35);
const vec3 HAZE = vec3(0.77, 0.83, 0.88), ZENITH = vec3(0.30, 0.50, 0.82);
const vec2 WIND = vec2(0.0); // metres a second, east and south
const float RAIN = 0.0;      // from 0 to 1
#else
// By night the moon is the sun.
#define TO_SUN view.toLight.xyz
#define SHADOWWARD view.shadowward
const float SHADOW_REACH = float(EVENING_SHADOW) / 100.0;
#define SHADOW view.shadow
#define SUNLIGHT view.sunlight.rgb
#define SKYLIGHT view.skylight.rgb
#define GROUNDLIGHT view.groundlight.rgb
#define HAZE view.haze.rgb
#define ZENITH view.zenith.rgb
#define WIND view.wind
#define RAIN view.rain
#endif

// What falls on level ground with NO_SKY. The ground's colours are as they show in it.
const vec3 NOON = vec3(0.58, 0.62, 0.70) + vec3(0.64, 0.58, 0.46) * 0.77;

// Seconds of the battle. It starts again every 65,536 ticks, which keeps it exact.
float secondsNow() { return (float(view.tick & 0xFFFFu) - view.lag) / 20.0; }

// From 0 to 1 and back in each whole number, at a fifth of the cost of a sine.
vec4 waves(vec4 phases) {
    vec4 ramps = abs(2.0 * fract(phases) - 1.0);
    return ramps * ramps * (3.0 - 2.0 * ramps);
}

// The share of the sun's light that the clouds let through to a point.
float sunAt(vec2 offset) {
#if defined(NO_SKY) || defined(PLAIN_SKY)
    return 1.0;
#else
    vec2 at = offset * (MILLIMETRES / float(1 << CLOUD_BITS)) + view.cloudShift;
    vec4 broad = waves(at * mat4x2(11.0, 3.0, -5.0, 13.0, 17.0, -14.0, 19.0, 16.0));
    vec4 fine = waves(at * mat4x2(31.0, 7.0, -17.0, 41.0, 53.0, -67.0, 113.0, 89.0) + vec4(0.5, 0.5, 0.9, 1.5) * broad.yzwx);
    return 1.0 - view.cloudShade * smoothstep(-0.07, 0.07, dot(broad, vec4(0.16, 0.16, 0.14, 0.12)) + dot(fine, vec4(0.15, 0.13, 0.09, 0.05)) - view.cloudEdge);
#endif
}

// The light on a surface, from the cosines of its angles to the sun and to the zenith.
vec3 lightOf(float sunward, float upward) { return mix(GROUNDLIGHT, SKYLIGHT, 0.5 + 0.5 * upward) + SUNLIGHT * max(sunward, 0.0); }

// The same, under the clouds.
vec3 lightOn(vec3 normal, vec2 offset) { return lightOf(dot(normal, TO_SUN) * sunAt(offset), normal.z); }

// The light on what has no one normal, such as smoke or the body of water, as a share of that at noon.
vec3 daylight() {
#ifdef NO_SKY
    return vec3(1.0);
#else
    return lightOf(TO_SUN.z, 1.0) / NOON;
#endif
}

// Colours fade by night and in rain. Units keep theirs, so that the sides can be told apart.
vec3 faded(vec3 paint) {
#ifdef NO_SKY
    return paint;
#else
    return mix(paint, vec3(0.88, 1.0, 1.2) * dot(paint, vec3(0.3, 0.55, 0.15)), view.fading);
#endif
}

// How much of what lies that far ahead is lost in haze and fog.
float hazeAt(float depth) {
    float thickness = max(depth - view.hazeFrom, 0.0) * view.hazeRate;
    return 1.0 - 1.0 / (1.0 + thickness * (1.0 + 0.5 * thickness));
}

// The colour of the horizon, by the cosine of the angle from the sun's bearing.
vec3 horizonAt(float sunward) {
#ifdef NO_SKY
    return HAZE;
#else
    float near = 0.5 + 0.5 * sunward;
    near *= near;
    return mix(HAZE, view.blush.rgb, near * near);
#endif
}

// That colour at a place across the picture: the metres to the right, a metre ahead.
vec3 horizonAcross(float across) {
    float tangent = across * view.up.z;
    return horizonAt((view.sunAhead.x + view.sunAhead.y * tangent) * inversesqrt(1.0 + tangent * tangent));
}

// That colour in a column of pixels, as gl_FragCoord counts them.
vec3 horizonOver(float column) { return horizonAcross((column - 0.5 * view.size.x) / view.focal); }

// A lit colour, at a place as seenFromEye gives it, once it has come through the air.
vec3 hazed(vec3 color, vec3 seen) { return mix(color, horizonAcross(seen.x / max(seen.z, view.nearest)), hazeAt(seen.z)); }

// The sky in a direction of length 1, without its sun and clouds: what water mirrors.
vec3 skyToward(vec3 way) {
    float low = exp2(-6.0 * max(way.z, 0.0));
#ifdef NO_SKY
    return mix(ZENITH, HAZE, low);
#else
    // The glow of a low sun hugs the horizon more closely than the haze does.
    vec3 horizon = horizonAt(dot(way.xy, view.sunBearing) * inversesqrt(max(dot(way.xy, way.xy), 1e-6)));
    return mix(ZENITH, mix(mix(view.halo.rgb, horizon, 0.4), horizon, low * low), low);
#endif
}

// Lights the ground, under the clouds, the rain and the glow of flames. Its paint is as it shows at noon where it is level,
// and hills leave it a share of the sun.
vec3 litGround(vec3 paint, vec3 normal, vec3 point, vec3 glow, float sunlit) {
#ifdef NO_SKY
    return paint * (lightOf(dot(normal, TO_SUN) * sunlit, normal.z) / lightOf(TO_SUN.z, 1.0) + glow);
#else
    // Grass stands up, and so catches more of a low sun than its ground would.
    float sunward = max(dot(normal, TO_SUN), 0.0) * view.grazing;
    return faded(paint) * lightOf(sunward * sunAt(point.xy) * sunlit, normal.z) * (view.soaking / NOON) + paint * glow;
#endif
}

// On level ground at a z of 0.
vec3 shadowOf(vec3 point) { return vec3(point.xy + SHADOWWARD * max(point.z, 0.0), 0.0); }

// What a shadow lays over the ground that far ahead.
vec4 shadowAt(float depth) { return SHADOW * (1.0 - hazeAt(depth)); }

// The same at a place as seenFromEye gives it, where a cloud may have taken the sun away already.
vec4 shadowAt(vec3 seen) { return shadowAt(seen.z) * sunAt((view.eye.xyz + mat3(view.right.xyz, view.up.xyz, view.forward.xyz) * seen).xy); }

// How far the wind moves a point of a tree that is so many metres up, whose foot is at an offset. Gusts roll across a wood.
vec2 swayOf(vec2 foot, float height) {
#ifdef NO_SKY
    return vec2(0.0);
#else
    const float BEND = 0.0007; // for each metre a second, and square metre of height
    const int PERIOD = 1 << 20;
    vec2 at = (foot * MILLIMETRES + vec2(view.centre & PERIOD - 1)) / float(PERIOD);
    vec4 gusts = waves(at * mat4x2(13.0, 7.0, -9.0, 23.0, 173.0, 229.0, 311.0, -157.0) - secondsNow() * vec4(0.15625, 0.3125, 0.625, 0.46875));
    return (WIND * dot(gusts, vec4(0.7, 0.5, 0.45, 0.0)) + vec2(-WIND.y, WIND.x) * 0.4 * (gusts.w - 0.5)) * BEND * height * height;
#endif
}
