// Aims a missile.
#include "missile/flight.glsl"

const int FLIGHT_BITS = 9; // it is aimed for a flight of at most 512 ticks

// How far a flight of so many ticks rises over the straight line between its ends.
int bulgeOf(int ticks) { return MISSILE_GRAVITY * ticks * ticks >> VELOCITY_BITS + 3; }

// What its speed alone must cover to arrive at an offset after so many ticks, gravity being made up for.
ivec3 throwTo(ivec3 offset, int ticks) { return offset + ivec3(0, 0, shrink((MISSILE_GRAVITY >> 1) * ticks * ticks, VELOCITY_BITS)); }

int lengthOf(ivec3 v) { return rayOf(ivec2(rayOf(v.xy).span, v.z)).span; }

int rateOf(int span, int ticks) { return sign(span) * int(quotient(uint((abs(span) << VELOCITY_BITS) + (ticks >> 1)), uint(ticks))); }

Flight flightBetween(ivec3 from, ivec3 to, int ticks, uint since, uint look) {
    ivec3 span = throwTo(to - from, ticks);
    return Flight(from.xy, from.z, since, ivec2(rateOf(span.x, ticks), rateOf(span.y, ticks)), rateOf(span.z, ticks), flightStatusOf(MISSILE_FLYING, look));
}

// Anywhere in a disc, and more often near its middle. The radius is below 2^29.
ivec2 scatterOf(int radius, uint random) {
    ivec2 direction = directionOf(2 * unpackPair(random) + 1);
    uint span = highProduct(uint(radius), scramble(random));
    return sign(direction) * ivec2(highProduct(span << 2, uint(abs(direction.x)) << 16), highProduct(span << 2, uint(abs(direction.y)) << 16));
}
