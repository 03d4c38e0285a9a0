// Counts what missiles let be heard: where they are loosed, in flight and where they strike. An invocation is a place of their pool.
#include "base/invocation.glsl"
#include "draw/ear.glsl"
#include "missile/sighting.glsl"

void main() {
    if (invocation() >= params.count) return;
    Sighting sighting = sightingOf(invocation());
    if (sighting.phase == MISSILE_VACANT) return;
    uint cell = cellOf(sighting.position.xy), fresh = uint(sighting.age < params.ticks), look = sighting.look;
    bool arrow = look == MISSILE_ARROW || look == MISSILE_FIRE_ARROW, engine = look == MISSILE_STONE || look == MISSILE_BOLT;
    if (sighting.phase == MISSILE_STRUCK) {
        hear(look == MISSILE_STONE ? HEARD_STONES : look == MISSILE_LIGHTNING ? HEARD_LIGHTNING : engine ? HEARD_BATTERING : HEARD_ARROWS, cell, fresh);
    } else if (arrow || engine) {
        hear(HEARD_FLIGHTS, cell, shareOf(invocation(), cell));
        hear(arrow ? HEARD_BOWS : HEARD_ENGINES, cellOf(sighting.origin.xy), fresh);
    }
}
