// What changes with each tick: whose turn it is, random numbers and contests.
#include "base/arithmetic.glsl"
#include "unit/tick.glsl"

uniform Now { Clock clock; };

uint slotInTurn(uint index, uint turn, uint period) {
    return (index / TURN_BLOCK * period + turn) * TURN_BLOCK + (index & (TURN_BLOCK - 1u));
}

// The purposes of random numbers.
const uint FOR_DAMAGE = 1u;
const uint FOR_BUCKET = 2u;
const uint FOR_ENVOY = 3u;
const uint FOR_PRESENCE = 4u;
const uint FOR_ROCKFALL = 5u;
const uint FOR_ROCK_PLACE = 6u;
const uint FOR_ROCK_DAMAGE = 7u;
// Each of these is the first of 16.
const uint FOR_MISSILES = 16u;
const uint FOR_FIRE = 32u;
const uint FOR_MORALE = 48u;
const uint FOR_TRIGGERS = 64u;
const uint FOR_ECONOMY = 80u;
const uint FOR_WILDLIFE = 96u;
const uint FOR_SKILLS = 112u;

uint randomOf(uint id, uint purpose) { return scramble(scramble(id ^ clock.key.x) + clock.key.y + purpose * 0x9E3779B9u); }

// A contest is settled by atomicMax of tickets, and 0 means that nobody entered. A ticket is a
// one-to-one scramble of a slot that changes every tick, since plain slots would favour one army.
const uint TICKET_MASK = 0xFFFFFFu;

uint ticketOf(uint slot) {
    uint x = (slot ^ clock.key.x) * 0x3779B1u & TICKET_MASK;
    return ((x ^ x >> 12) + clock.key.y) * 0xEBCA6Bu & TICKET_MASK | TICKET_MASK + 1u;
}

// The factors are the inverses of those in ticketOf, modulo 2^24.
uint holderOf(uint ticket) {
    uint x = ticket * 0xCB9243u - clock.key.y & TICKET_MASK;
    return ((x ^ x >> 12) * 0x8B2F51u ^ clock.key.x) & TICKET_MASK;
}
