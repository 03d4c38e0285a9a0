// Launches a missile at where its target will be. Reads the shooter, its target and the prefix sum of
// the places wanted; writes those places of the pool, and the totals. An invocation is a shooter that lets go.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "grid/records.glsl"
#include "missile/crest.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

readonly buffer ShortRoll { Roll roll[]; };
readonly buffer MissileList { uint missileList[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Pool { MissilePool missilePool[]; };
buffer Flights { Flight flights[]; };
writeonly buffer Shots { Shot shots[]; };
buffer ShotCounts { ShotCount shotCounts[]; };

const int STRAY_RANGES = 3; // no aim is farther off than this: downhill, and with the greatest error

// The first of a shooter's places, or NONE. When more are wanted in a tick than the pool has,
// the count starts at a random shooter, or the first army would always be served.
uint claimPlaces(uint slot, uint count) {
    uint wanted = starts[clock.slots], rank = starts[slot];
    if (wanted > arsenal.places) rank += highProduct(randomOf(0u, FOR_MISSILES + TO_RATION), wanted);
    if (rank >= wanted) rank -= wanted;
    if (rank + count > arsenal.places) return NONE;
    uint first = wrappedPlace(missilePool[0].next + rank);
    for (uint i = 0u; i < count; i++) {
        if (phaseOfFlight(flights[wrappedPlace(first + i)], clock.tick) != MISSILE_VACANT) return NONE;
    }
    return first;
}

// The middle of a body that holds its course.
ivec3 middleAfter(Motion body, int stature, int ticks) {
    ivec2 position = body.position + shrink(unpackPair(body.velocity) * ticks, VELOCITY_BITS);
    return ivec3(position, heightAt(position) + (stature >> 1));
}

// The least bulge that the weapon allows, or that clears a crest on the way. One with no arc cannot lob.
int leastBulge(Weapon weapon, ivec2 from, Kind kind, ivec2 to, int stature) {
    int span = roughDistance(from, to);
    return weapon.arc == 0u ? 0 : clamp(bulgeToClear(from, kind, to, stature), int(scaledBy(uint(span), weapon.arc)), span);
}

// The fewest ticks in which it can arrive. One that is too slow to carry so far takes the flight that needs least speed.
int flightTime(Weapon weapon, ivec3 from, Motion target, int stature, int least) {
    int easiest = lengthOf(middleAfter(target, stature, 0) - from) >> 2, tooFew = 0;
    for (int bit = FLIGHT_BITS - 1; bit >= 0; bit--) {
        int ticks = tooFew | 1 << bit, bulge = bulgeOf(ticks);
        bool carries = lengthOf(throwTo(middleAfter(target, stature, ticks) - from, ticks)) <= weapon.speed * ticks;
        if (bulge < least || !carries && bulge < easiest) tooFew = ticks;
    }
    return tooFew + 1;
}

// A fast one that misses uphill would else hold its place for a minute, and strike far from the battle.
uint lifeOf(Flight flight, Weapon weapon, int ticks) {
    uint stray = quotient(uint(STRAY_RANGES * weapon.range) << VELOCITY_BITS, uint(max(roughDistance(flight.velocity, ivec2(0)), 1)));
    return min(max(stray, uint(ticks)) + 1u, LONGEST_FLIGHT);
}

Flight aimed(Badge badge, Weapon weapon, ivec3 from, uint target) {
    Motion body = motions[target];
    int stature = statsOf(badges[target]).stature;
    int ticks = flightTime(weapon, from, body, stature, leastBulge(weapon, from.xy, statsOf(badge), body.position, stature));
    ivec3 to = middleAfter(body, stature, ticks);
    int inaccuracy = int(scaledBy(uint(roughDistance(from.xy, to.xy)), weapon.inaccuracy));
    to.xy += scatterOf(inaccuracy, randomOf(badge.id, FOR_MISSILES + TO_ERR));
    Flight flight = flightBetween(from, to, ticks, clock.tick, weapon.look);
    flight.status |= LONGEST_FLIGHT - lifeOf(flight, weapon, ticks);
    return flight;
}

void main() {
    if (invocation() >= roll[0].count) return;
    uint slot = missileList[invocation()];
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    Weapon weapon = weapons[statsRowOf(badge)];
    uint first = claimPlaces(slot, 1u + weapon.fragments);
    if (first == NONE) {
        atomicAdd(shotCounts[0].dropped, 1u);
        return;
    }
    atomicAdd(shotCounts[0].loosed, 1u);

    ivec2 position = motions[slot].position;
    ivec3 from = ivec3(position, heightAt(position) + launchHeightOf(kind));
    Flight flight = aimed(badge, weapon, from, targetOf(fighters[slot]));
    uint identity = randomOf(badge.id, FOR_MISSILES + TO_NAME);
    for (uint i = 0u; i <= weapon.fragments; i++) {
        uint place = wrappedPlace(first + i), load = packPair(ivec2(i == 0u ? weapon.fragments : 0u, nationOf(badge)));
        flights[place] = flight;
        shots[place] = Shot(from.xy, from.z, scramble(identity + i), slot, badge.id, statsRowOf(badge), load);
        flight.status = flightStatusOf(MISSILE_PACKED, MISSILE_FRAGMENT);
    }
}
