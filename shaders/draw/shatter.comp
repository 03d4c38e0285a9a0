// Offers the sprays of a rock that has landed, which are those of a catapult's stone. An invocation is a place of their table.
#include "base/invocation.glsl"
#include "draw/rock.glsl"
#include "draw/spray.glsl"
#include "missile/records.glsl"

readonly buffer Outfits { Outfit outfits[]; };
readonly buffer Fittings { uint fittings[]; };

const float ROCK_SCALE = 0.6;

void main() {
    if (invocation() >= params.count) return;
    Rock rock = rocks[invocation()];
    float lain = secondsLain(rock);
    if (lain < 0.0 || lain > float(ROCK_REST) / TICKS_A_SECOND) return;
    Outfit outfit = outfits[MISSILE_STONE];
    uint source = params.first + invocation();
    for (uint i = 0u; i < outfit.count; i++) {
        uint index = fittings[outfit.first + i];
        Emitter emitter = emitters[index];
        Spray spray = sprayAt(footOf(rock.position), scramble(rock.lands + invocation()));
        spray.since = lain;
        spray.at.w = ROCK_SCALE;
        if (emitter.cause == ON_STRIKE && emitter.shape != IN_BOLT && (emitter.hits >> STRUCK_GROUND & 1u) != 0u) offer(source, spray, index, emitter, 0.0, ROCK_SCALE, 0.0);
    }
    settle(source);
}
