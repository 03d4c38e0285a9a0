// Follows a missile along its parabola. The third axis points up.
#include "base/arithmetic.glsl"
#include "missile/records.glsl"
#include "unit/records.glsl"

const uint LONGEST_FLIGHT = 1200u; // ticks

uint flightStatusOf(uint phase, uint look) { return phase << MISSILE_PHASE_SHIFT | look << MISSILE_LOOK_SHIFT; }

uint lookOfFlight(Flight flight) { return flight.status >> MISSILE_LOOK_SHIFT & 7u; }

uint phaseOfFlight(Flight flight, uint tick) {
    uint phase = flight.status >> MISSILE_PHASE_SHIFT & 3u;
    return phase == MISSILE_STRUCK && tick - flight.since > MISSILE_LINGER ? MISSILE_VACANT : phase;
}

// Whether one that flies has now come down, wherever it is.
bool isSpent(Flight flight, int age) { return uint(age) + (flight.status & (1u << MISSILE_PHASE_SHIFT) - 1u) >= LONGEST_FLIGHT; }

ivec3 flightAfter(Flight flight, int ticks) {
    int rise = (flight.climb - (MISSILE_GRAVITY >> 1) * ticks) * ticks;
    return ivec3(flight.position + shrink(flight.velocity * ticks, VELOCITY_BITS), flight.height + shrink(rise, VELOCITY_BITS));
}

ivec3 velocityAfter(Flight flight, int ticks) { return ivec3(flight.velocity, flight.climb - MISSILE_GRAVITY * ticks); }
