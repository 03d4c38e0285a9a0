// Places a star as a point. An invocation is a star; the first are the brightest.
#include "base/arithmetic.glsl"
#include "draw/clouds.glsl"
#include "draw/point.glsl"

flat out vec4 paint;
flat out vec3 spot; // its middle in pixels, and one over its radius

const vec3 HOT = vec3(0.75, 0.85, 1.0), COOL = vec3(1.0, 0.88, 0.72);
const float MOON_GAP = 0.03; // radians

void main() {
    uint seed = scramble(uint(gl_VertexID) + 1u);
    vec2 place = unpackUnorm2x16(seed), whims = unpackUnorm2x16(scramble(seed));
    float north = 2.0 * place.x - 1.0, rank = float(gl_VertexID);
    // A third of the faint ones crowd along a band.
    if (gl_VertexID > 1500 && gl_VertexID % 3 == 0) north = 0.8 * sin(TURN * place.y) + 0.19 * north * abs(north);
    vec2 round = vec2(cos(TURN * place.y), sin(TURN * place.y)) * sqrt(1.0 - north * north);
    vec3 way = params.pole.xyz * north + params.equinox.xyz * round.x + cross(params.pole.xyz, params.equinox.xyz) * round.y;
    vec3 seen = seenFromEye(view.eye.xyz + 1000.0 * way);

    float twinkle = 1.0 - 0.3 * waves(vec4(secondsNow() * (0.5 + whims.y) + whims.x)).x, size = 1.0 + 0.9 / (1.0 + rank / 150.0);
    float shining = params.pole.w * twinkle * (0.22 + 1.1 / (1.0 + rank / 700.0)) * (1.0 - cloudToward(way).cover) * clearnessToward(way);
    size *= max(view.size.y / 900.0, 0.9);
    spot = vec3(pixelOf(seen), 1.0 / size);
    paint = vec4(mix(HOT, COOL, whims.x) * shining, 0.0);
    bool shows = seen.z > 1.0 && shining > 0.02 && distance(way, params.toMoon.xyz) > MOON_GAP;
    gl_Position = vec4(2.0 * spot.xy / view.size - 1.0, shows ? 1.0 : 2.0, 1.0);
    gl_PointSize = 2.0 * size;
}
