// Paints a map's ground, and over it a dot with a dark rim for each spot that has a unit. An invocation is a pixel.
#include "draw/mapsheet.glsl"

readonly buffer Sheet { uint sheet[]; };
readonly buffer Spots { uint spots[]; };

in vec2 place;
out vec4 color;

const vec3 BEYOND = vec3(0.04, 0.047, 0.063), RIM = vec3(0.03);
const float DOT = 0.74; // its radius in spots, at which four leave no hole

int indexOf(ivec2 at, ivec2 size) {
    at = clamp(at, ivec2(0), size - 1);
    return at.y * size.x + at.x;
}

vec3 texelAt(ivec2 at) { return unpackUnorm4x8(sheet[indexOf(at, params.texels)]).rgb; }

vec3 groundAt(vec2 at) {
    ivec2 low = ivec2(floor(at));
    vec2 t = fract(at);
    return mix(mix(texelAt(low), texelAt(low + ivec2(1, 0)), t.x), mix(texelAt(low + ivec2(0, 1)), texelAt(low + 1), t.x), t.y);
}

// The paint's last part is how much the dots cover.
void addDot(inout vec4 paint, inout float rim, vec2 at, ivec2 side) {
    ivec2 spot = ivec2(floor(at)) + side;
    uint word = spots[indexOf(spot, params.spots)];
    float pixels = params.spot / params.pixel, far = word == 0u ? 2.0 : distance(at, vec2(spot));
    // An animal has the lowest rank. There may be many more of them, so its dot is smaller and has no rim.
    bool animal = word >> 24 == 0u;
    far *= animal ? 1.5 : 1.0;
    paint += vec4(unpackUnorm4x8(word).rgb, 1.0) * clamp((DOT - far) * max(pixels, 4.0) + 0.5, 0.0, 1.0) * step(far, 1.0);
    if (!animal) rim = max(rim, clamp((1.0 - far) * max(pixels, 6.0), 0.0, 0.75));
}

void main() {
    vec2 inside = min(place - params.edges.xy, params.edges.zw - place) / params.pixel, at = place / params.spot - 0.5;
    vec4 paint = vec4(0.0);
    float rim = 0.0;
    addDot(paint, rim, at, ivec2(0, 0));
    addDot(paint, rim, at, ivec2(1, 0));
    addDot(paint, rim, at, ivec2(0, 1));
    addDot(paint, rim, at, ivec2(1, 1));
    vec3 seen = mix(mix(groundAt(place / params.texel - 0.5), RIM, rim), paint.rgb / max(paint.a, 1e-4), min(1.4 * paint.a, 1.0));
    // The map is drawn a little larger than it is, so that the thinnest shows.
    color = vec4(mix(BEYOND, seen, clamp(min(inside.x, inside.y) + 1.5, 0.0, 1.0)), 1.0);
}
