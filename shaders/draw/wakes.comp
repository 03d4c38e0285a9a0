// Offers the sprays of the missiles: in flight, and where they strike. An invocation is a place of their pool.
#include "base/invocation.glsl"
#include "draw/glimpse.glsl"
#include "draw/spray.glsl"

readonly buffer Outfits { Outfit outfits[]; };
readonly buffer Fittings { uint fittings[]; };

const float SMOULDERING = 2.5; // seconds for which a missile goes on emitting where it sticks

void main() {
    if (invocation() >= params.count) return;
    Sighting sighting = sightingOf(invocation());
    Glimpse glimpse = glimpseOf(invocation(), sighting);
    if (!glimpse.shows) return;
    Outfit outfit = outfits[sighting.look];
    uint source = params.first + invocation();
    // It is fastest at one end of its flight.
    float speed = max(length(glimpse.velocity), length(glimpse.velocity + vec3(0.0, 0.0, GRAVITY * glimpse.flown)));
    for (uint i = 0u; i < outfit.count; i++) {
        uint index = fittings[outfit.first + i];
        Emitter emitter = emitters[index];
        bool flying = emitter.cause == ON_FLIGHT, bolt = emitter.shape == IN_BOLT;
        Spray spray = sprayAt(glimpse.at, sighting.identity);
        spray.velocity = vec4(bolt ? offsetOf(sighting.origin) - glimpse.at : glimpse.velocity, glimpse.flown);
        spray.since = flying ? max(glimpse.lain, 0.0) : glimpse.lain;
        spray.rests = flying && sighting.struck != STRUCK_UNIT ? SMOULDERING : 0.0;
        spray.opacity = glimpse.left;
        if (flying || (emitter.hits >> sighting.struck & 1u) != 0u) {
            offer(source, spray, index, emitter, flying ? speed : bolt ? 0.0 : abs(emitter.inherit) * speed, 1.0, bolt ? length(spray.velocity.xyz) : 0.0);
        }
    }
    settle(source);
}
