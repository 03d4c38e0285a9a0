// What drawing may know of the missiles. The pool has Scenario.MaxMissiles places.
#include "missile/flight.glsl"

readonly buffer Flights { Flight flights[]; };
readonly buffer Shots { Shot shots[]; };
readonly buffer Pool { MissilePool missilePool[]; };

// A place of the pool at the end of the last tick. Positions are in millimetres, with z up, on the scale of heightAt.
struct Sighting {
    uint phase;     // MISSILE_VACANT, MISSILE_FLYING or MISSILE_STRUCK; the rest means nothing while vacant
    uint look;      // MISSILE_ARROW to MISSILE_FRAGMENT
    uint identity;  // a hash that stays the same from launch until the place is vacant
    uint struck;    // STRUCK_GROUND, STRUCK_UNIT or STRUCK_BUILDING
    uint since;     // the tick of its launch while it flies, and then of its blow, counted as clock.tick does
    uint age;       // ticks since then
    ivec3 position;
    ivec3 velocity; // sixteenths of a millimetre a tick; once it has struck, that of its blow
    ivec3 origin;   // where it left its shooter
};

Sighting sightingOf(uint index) {
    Flight flight = flights[index];
    Shot shot = shots[index];
    uint tick = missilePool[0].tick, phase = phaseOfFlight(flight, tick), age = tick - flight.since;
    int flown = phase == MISSILE_FLYING ? int(age) : 0;
    return Sighting(phase == MISSILE_PACKED ? MISSILE_VACANT : phase, lookOfFlight(flight), shot.identity, flight.status >> MISSILE_STRUCK_SHIFT,
                    flight.since, age, flightAfter(flight, flown), velocityAfter(flight, flown), ivec3(shot.origin, shot.height));
}
