// Offers to swap places with the neighbour for whom that most shortens both their walks, so that
// those who arrive first move up and nobody has to cross a standing army. Reads the neighbour grid
// and duties; writes partners, and claims both units. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "grid/query.glsl"
#include "order/duty.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Courses { Course courses[]; };
writeonly buffer Partners { uint partners[]; };
buffer TradeClaims { uint tradeClaims[]; };

// Only an order's places are interchangeable. A roster's goals belong to their units.
bool mayTrade(uint slot, uint group) {
    uint action = groups[group].action;
    return group < clock.commands && (action == MOVE || action == ATTACK_PLACE) && (courses[slot].flags & UNSEEN) == 0u;
}

// In proportion to the fall in the sum of the squares of both walks, for places up to 2 km apart.
int gainOf(ivec2 apart, ivec2 placesApart) {
    ivec2 a = shrink(apart, 3), b = shrink(clamp(placesApart, -(1 << 21), 1 << 21), 4);
    return -(a.x * b.x + a.y * b.y);
}

void main() {
    uint slot = slotInTurn(invocation(), clock.tradeTurn, TRADE_PERIOD);
    if (slot >= clock.slots) return;
    partners[slot] = NONE;
    Duty duty = duties[slot];
    ivec2 position = motions[slot].position;
    Kind kind = statsOf(badges[slot]);
    if (lives[slot] <= 0 || !mayTrade(slot, duty.group) || widest(duty.place - position) <= kind.radius) return;

    int range = 4 * kind.radius;
    // A small gain is not worth it: it would reshuffle an army on the march.
    int bestGain = (kind.radius >> 3) * (kind.radius >> 4);
    uint best = NONE, fuel = WALK_FUEL;
    Query query = queryOf(tiers[kind.tier], position - range, position + range);
    for (int y = query.low.y; y <= query.high.y; y++) {
        Row row = affordable(rowOf(query, y), fuel);
        for (uint i = 0u; i < row.count; i++) {
            uint index = bodyIn(query, row, i), other = bodySlots[index];
            ivec2 apart = bodies[index].position - position;
            Duty theirs = duties[other];
            if (widest(apart) > range || theirs.group != duty.group || (courses[other].flags & UNSEEN) != 0u) continue;
            int gain = gainOf(apart, theirs.place - duty.place);
            if (gain > bestGain || gain == bestGain && other < best) {
                bestGain = gain;
                best = other;
            }
        }
    }
    if (best == NONE) return;
    partners[slot] = best;
    atomicMax(tradeClaims[slot], ticketOf(slot));
    atomicMax(tradeClaims[best], ticketOf(slot));
}
