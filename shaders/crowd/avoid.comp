// Fits a unit's intent to its neighbours: a sidestep round those it would meet, a limit on speed
// from the space ahead, and pushes from those it touches. Reads the neighbour grid and intents;
// writes strides. Every effect is a sum or a minimum, so the order of neighbours does not matter.
// An invocation is a body.
#include "base/invocation.glsl"
#include "grid/query.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

readonly buffer Intents { Intent intents[]; };
writeonly buffer Strides { Stride strides[]; };

const int ONE = 256;      // of shares and weights
const int HORIZON = 32;   // ticks; a later meeting is ignored
const int HEADWAY = 410;  // the speed allowed for each millimetre of gap, in 256ths: half a second's worth
const int CREEP = 56;     // the share of its speed at which it presses on when there is no gap
const int SHOULDER = 112; // the same, against a unit at rest
const int LEAST_SHARE = 16; // of a push, however heavy it is
const int WIDEST_SIDESTEP = 192;
const uint FULL_ROW = 1000u;

struct Walker {
    Body body;
    ivec2 forward;
    int speed;
    int foresight;
    uint enemies;
    ivec2 parting; // where it goes from a body on the very same point
};

struct Effects {
    ivec2 push;
    int sidestep; // to the right
    int speedLimit;
};

// How hard to step right of a neighbour at (ahead, right), whose velocity is split likewise.
int sidestepOf(Walker me, ivec2 offset, ivec2 velocity, int contact) {
    int closing = me.speed - velocity.x;
    if (closing <= me.speed >> 3) return 0;
    int ticks = max(offset.x - (contact >> 1), 0) * (reciprocal(max(closing, 16)) >> 5) >> (19 - VELOCITY_BITS);
    if (ticks >= HORIZON) return 0;
    int miss = offset.y + shrink(velocity.y * ticks, VELOCITY_BITS);
    int berth = contact + (contact >> 3);
    int weight = (max(berth - abs(miss), 0) * reciprocal(berth) >> 16) * (HORIZON - ticks) >> 5;
    // Head on, both keep right.
    return miss > contact >> 4 ? -weight : weight;
}

// A unit keeps its distance from the one ahead. With no gap it still creeps, or crowds that meet
// would lock; but it yields as the overlap grows, or those behind would crush it.
int speedLimitOf(Walker me, Body other, int gap, int theirSpeed, int contact) {
    int following = (max(gap, 0) * HEADWAY >> 8) + (max(theirSpeed, 0) * 7 >> 3);
    int give = clamp(ONE + (gap * (reciprocal(contact) >> 2) >> 11), 0, ONE);
    int creep = me.speed * ((other.traits & RESTING) != 0u ? SHOULDER : CREEP) >> 8;
    return max(following, creep) * give >> 8;
}

void heed(Walker me, Body other, inout Effects effects) {
    ivec2 offset = other.position - me.body.position;
    int contact = radiusOf(me.body) + radiusOf(other);
    if (widest(offset) >= contact + me.foresight) return;
    int span = roughLength(offset), gap = span - contact;
    if (gap >= me.foresight) return;

    if (gap < 0) {
        ivec2 normal = span == 0 ? -me.parting : shrink(offset * reciprocal(max(span, 1)), 24 - DIRECTION_BITS);
        int share = clamp((ONE >> 1) + 5 * (heftOf(other) - heftOf(me.body)), LEAST_SHARE, ONE - LEAST_SHARE);
        effects.push -= along(normal, -gap * share >> 8);
    }

    ivec2 right = rightOf(me.forward), velocity = unpackPair(other.velocity);
    offset = ivec2(component(offset, me.forward), component(offset, right));
    velocity = ivec2(component(velocity, me.forward), component(velocity, right));
    if (offset.x <= 0) return;
    if (!among(nationOf(other), me.enemies)) effects.sidestep += sidestepOf(me, offset, velocity, contact);
    if (abs(offset.y) < contact - (contact >> 2)) {
        effects.speedLimit = min(effects.speedLimit, speedLimitOf(me, other, gap, velocity.x, contact));
    }
}

Effects surveyNeighbours(Walker me, uint self) {
    Effects effects = Effects(ivec2(0), 0, me.speed);
    uint fuel = WALK_FUEL;
    for (uint t = 0u; t < grid.tiers; t++) {
        Tier tier = tiers[t];
        int range = radiusOf(me.body) + tier.radius + me.foresight;
        Query query = queryOf(tier, me.body.position - range, me.body.position + range);
        for (int y = query.low.y; y <= query.high.y; y++) {
            Row row = rowOf(query, y);
            // An over-full row acts only through its count: it scatters those who are near it.
            if (row.count > min(fuel, FULL_ROW)) {
                effects.push += along(me.parting, radiusOf(me.body));
                row.count = 0u;
            }
            fuel -= row.count;
            for (uint i = 0u; i < row.count; i++) {
                uint index = bodyIn(query, row, i);
                if (index != self) heed(me, bodies[index], effects);
            }
        }
    }
    return effects;
}

void main() {
    uint index = invocation();
    if (index >= bodyCount()) return;
    uint slot = bodySlots[index];
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    Ray wish = rayOf(unpackPair(intents[slot].velocity));
    ivec2 parting = unpackPair(randomOf(badge.id, FOR_PARTING)) >> 1;
    Walker me = Walker(bodies[index], wish.direction, wish.span, wish.span == 0 ? 0 : kind.foresight, enemiesOf(badge), parting);
    Effects effects = surveyNeighbours(me, index);

    int sideways = shrink(clamp(effects.sidestep, -WIDEST_SIDESTEP, WIDEST_SIDESTEP) * me.speed, 8);
    ivec2 wanted = atMost(along(me.forward, effects.speedLimit) + along(rightOf(me.forward), sideways), me.speed);
    ivec2 velocity = unpackPair(me.body.velocity);
    bool braking = roughLength(wanted) < roughLength(velocity);
    velocity += atMost(wanted - velocity, braking ? 2 * kind.acceleration : kind.acceleration);

    // A unit that stands ignores a slight push, so that crowds come to rest.
    ivec2 push = shrink(effects.push * 3, 2);
    if (me.speed == 0 && widest(push) <= kind.radius >> 6) push = ivec2(0);
    int fastest = kind.speed * 3 >> (VELOCITY_BITS + 1);
    strides[index] = Stride(packPair(velocity), packPair(atMost(shrink(velocity, VELOCITY_BITS) + push, fastest)));
}
