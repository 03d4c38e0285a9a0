// Lists the missiles that are low enough to hit anything in this tick. Reads flights and the ground's
// height. An invocation is a place of the pool.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "ground/height.glsl"
#include "missile/piece.glsl"
#include "missile/weapon.glsl"
#include "unit/clock.glsl"

readonly buffer Flights { Flight flights[]; };
writeonly buffer MissileList { uint missileList[]; };

void main() {
    uint place = invocation();
    if (place >= arsenal.places) return;
    Flight flight = flights[place];
    if (phaseOfFlight(flight, clock.tick) != MISSILE_FLYING) return;
    int age = int(clock.tick - flight.since);
    ivec3 from = flightAfter(flight, age - 1), to = flightAfter(flight, age);
    // The ends of a long segment say nothing of the hills between them.
    bool unsure = arsenal.hilly != 0u && piecesIn(to - from) > 0;
    bool low = min(from.z, to.z) <= max(heightAt(from.xy), heightAt(to.xy)) + max(arsenal.tallestUnit, arsenal.tallestBuilding);
    if (low || unsure || isSpent(flight, age)) missileList[placeOnRoll()] = place;
}
