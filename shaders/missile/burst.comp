// Bursts a missile that has just struck: its blast hurts those about it, and its fragments fly. Reads
// bodies; writes wounds and the fragments' flights. An invocation is a listed missile.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "building/outline.glsl"
#include "grid/query.glsl"
#include "ground/height.glsl"
#include "missile/ballistics.glsl"
#include "missile/hurt.glsl"

readonly buffer ShortRoll { Roll roll[]; };
readonly buffer MissileList { uint missileList[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Shots { Shot shots[]; };
buffer Flights { Flight flights[]; };

// A fragment is in the air for at least so many ticks, and for less than twice as many.
const uint FRAGMENT_TICKS = 16u;
const int FRAGMENT_LIFT = 100; // over the ground

// It falls evenly to nothing at the blast's edge.
uint forceOn(uint slot, ivec3 centre, int radius) {
    Motion body = motions[slot];
    Kind kind = statsOf(badges[slot]);
    int base = heightAt(body.position), apart = centre.z - clamp(centre.z, base, base + kind.stature);
    int gap = roughDistance(ivec2(max(gapTo(centre.xy, body, kind), 0), apart), ivec2(0));
    return quotient(uint(max(radius - gap, 0)) * FULL_FORCE, uint(max(radius, 1)));
}

// The one that it struck has had its share. Its shooter is spared, who may have to shoot at what it stands against.
void blast(Shot shot, Weapon weapon, ivec3 centre, uint struck) {
    uint fuel = WALK_FUEL;
    for (uint t = 0u; t < grid.tiers; t++) {
        int reach = weapon.blast + tiers[t].radius;
        Query query = queryOf(tiers[t], centre.xy - reach, centre.xy + reach);
        for (int y = query.low.y; y <= query.high.y; y++) {
            Row row = affordable(rowOf(query, y), fuel);
            for (uint i = 0u; i < row.count; i++) {
                uint index = bodyIn(query, row, i), slot = bodySlots[index];
                // A body comes again in any other row that wraps onto its own.
                bool ownRow = gridCellOf(query.tier, bodies[index].position).y == y;
                if (ownRow && slot != struck && badges[slot].id != shot.id) hurt(shot, weapon.damage, slot, forceOn(slot, centre, weapon.blast));
            }
        }
    }
}

Flight fragmentOf(Shot shot, Weapon weapon, ivec3 centre, uint number) {
    uint random = randomOf(shot.identity + number, FOR_MISSILES + TO_SCATTER);
    ivec2 landing = centre.xy + scatterOf(weapon.fragmentReach, random);
    int ticks = int(FRAGMENT_TICKS + (scramble(random) & FRAGMENT_TICKS - 1u));
    ivec3 from = ivec3(centre.xy, max(centre.z, heightAt(centre.xy) + FRAGMENT_LIFT));
    return flightBetween(from, ivec3(landing, heightAt(landing)), ticks, clock.tick, MISSILE_FRAGMENT);
}

void main() {
    if (invocation() >= roll[0].count) return;
    uint place = missileList[invocation()];
    Flight flight = flights[place];
    if (phaseOfFlight(flight, clock.tick) != MISSILE_STRUCK || lookOfFlight(flight) == MISSILE_FRAGMENT) return;
    Shot shot = shots[place];
    Weapon weapon = weapons[shot.row];
    ivec3 centre = ivec3(flight.position, flight.height);
    if (weapon.blast > 0) blast(shot, weapon, centre, flight.status & SLOT_MASK);
    for (uint number = 1u; number <= fragmentsOf(shot); number++) {
        flights[wrappedPlace(place + number)] = fragmentOf(shot, weapon, centre, number);
    }
}
