// Places the props of wildlife.
#include "draw/nature.glsl"
#include "draw/prop.glsl"
#include "ground/ground.glsl"
#include "wildlife/records.glsl"

const float FAINTEST = float(FAINTEST_NATURE) / 10.0;

struct Spot {
    vec2 at;
    float pixels; // a metre; 0 out of sight, or where something has been built
    vec4 whims;   // each from 0 to 1, and the same for ever
};

Spot spotAt(ivec2 position) {
    vec3 foot = footOf(position), seen = seenFromEye(foot);
    bool shows = inSight(seen, float(NATURE_REACH)) && roomOf(cellAt(cellOf(position))) > 0;
    return Spot(foot.xy, shows ? pixelsAt(seen) : 0.0, unpackUnorm4x8(scramble(uint(position.x) + scramble(uint(position.y)))));
}

// A prop is left out under so many pixels a metre, and shrinks away as it nears that.
void show(uint shape, Spot spot, float size, vec3 tint, float faintest) {
    if (spot.pixels <= faintest) return;
    // What lies flat must clear the ground as that is drawn.
    float clearance = shape < STUBBLE_SHAPE ? 0.02 + (0.1 + 0.5 * view.roughness) / spot.pixels : 0.0;
    size *= min(2.5 * (spot.pixels / faintest - 1.0), 1.0);
    placed(shape, Prop(spot.at, clearance, packUnorm4x8(vec4(tint, 0.0)), vec2(size), TURN * spot.whims.x, 0.0));
}
