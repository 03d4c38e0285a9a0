// Samples the units for a camera. Reads who each is, where, and how it fares; writes a sighting
// for each share. An invocation is a share of the slots. It looks at all of them, or it would miss
// the last few survivors of a large army.
#include "base/invocation.glsl"
#include "base/arithmetic.glsl"
#include "draw/muster.glsl"
#include "unit/unit.glsl"

uniform Params { MusterParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
writeonly buffer Sightings { Sighting sightings[]; };

const float VELOCITY_UNIT = 0.001 / float(1 << VELOCITY_BITS); // metres a tick

// Units that have been counted, and the one drawn by lot from them. A slot's ticket never changes,
// so the same unit is drawn for as long as it qualifies, and the sample does not flicker.
struct Lot {
    uint count;
    uint slot;
    uint ticket;
};

void enter(inout Lot lot, uint slot, uint ticket) {
    if (ticket >= lot.ticket) lot = Lot(lot.count, slot, ticket);
    lot.count++;
}

void main() {
    uint share = invocation();
    if (share >= MUSTER_SHARES) return;
    Lot living = Lot(0u, 0u, 0u), fighting = living, fallen = living;
    vec2 velocity = vec2(0.0);
    for (uint slot = share; slot < params.slots; slot += MUSTER_SHARES) {
        int life = lives[slot];
        if (life == VACANT || params.army != EVERY_ARMY && armyOf(badges[slot]) != params.army) continue;
        uint ticket = scramble(slot);
        if (life <= 0) {
            enter(fallen, slot, ticket);
            continue;
        }
        enter(living, slot, ticket);
        velocity += vec2(unpackPair(motions[slot].velocity));
#ifdef ANIMALS
        if (motions[slot].velocity != 0u) enter(fighting, slot, ticket);
#else
        // To close in on those who shoot would leave out what they shoot at.
        if (phaseOf(fighters[slot]) == ATTACKING && !isShooting(fighters[slot])) enter(fighting, slot, ticket);
#endif
    }
    Sighting seen = Sighting(ivec2(0), ivec2(0), vec2(0.0), 0u, living.count, fighting.count, fallen.count, uvec2(0u));
    if (living.count + fallen.count > 0u) {
        uint slot = living.count > 0u ? living.slot : fallen.slot;
        seen.position = motions[slot].position;
        seen.fight = motions[fighting.slot].position;
        seen.velocity = velocity * VELOCITY_UNIT / float(max(living.count, 1u));
#ifdef ANIMALS
        seen.nation = badges[slot].row;
#else
        seen.nation = nationOf(badges[slot]);
#endif
    }
    sightings[share] = seen;
}
