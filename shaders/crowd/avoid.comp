// Fits a unit's intent to its neighbours: a sidestep round those it would meet, a limit on speed
// from the space ahead, and pushes from those it touches. Reads the neighbour grid and intents;
// writes strides. Every effect is a sum or a minimum, so the order of neighbours does not matter.
// An invocation is a body.
#include "base/invocation.glsl"
#include "grid/query.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Intents { Intent intents[]; };
writeonly buffer Strides { Stride strides[]; };

const int ONE = 256;      // of shares and weights
const int HORIZON = 32;   // ticks; a later meeting is ignored
const int CREEP = 32;     // the share of its speed at which it presses on when there is no gap
const int SHOULDER = 128; // the same, against a unit that is not going its way
const int SHUN = 64;
const int ALIGN = 0;
const int GIVE = 13;
const int SGIVE = 14;
const int LANE = 6;
const int LEAST_SHARE = 16; // of a push, however heavy it is
const int WIDEST_SIDESTEP = 192;
const int ROUNDING = 8; // millimetres by which the walker's frame may err

struct Walker {
    Body body;
    ivec2 forward;
    int speed;
    int lead;      // it heeds a circle this far ahead of it, and this much wider than touching
    int gapSpeed;
    int trust;
    uint enemies;
    int habit;     // 0 or -1: which way it passes a unit that stands dead ahead
};

// A neighbour as a walker sees it: x is ahead and y is to the right. Rounding in this frame
// favours no direction on the map.
struct Neighbour {
    ivec2 offset;
    ivec2 velocity;
    int contact;    // the sum of their radii
    int perContact; // its reciprocal
    int gap;
    int accord;     // about 128 when it wants to go the same way, and -128 the opposite
};

struct Effects {
    ivec2 push;   // in the walker's frame, in sixteenths of a millimetre
    int sidestep; // to the right
    int speedLimit;
    bool stacked; // on the same point as another, or in an over-full row
};

ivec2 inFrame(ivec2 v, ivec2 forward) {
    return (ivec2(v.x * forward.x + v.y * forward.y, v.y * forward.x - v.x * forward.y) + (1 << (DIRECTION_BITS - 1))) >> DIRECTION_BITS;
}

// The lighter of two bodies takes more of their overlap.
ivec2 pushOf(Walker me, Body other, Neighbour it) {
    int share = clamp((ONE >> 1) + 5 * (heftOf(other) - heftOf(me.body)), LEAST_SHARE, ONE - LEAST_SHARE);
    int depth = (-it.gap * it.perContact >> 12) * share >> 8; // in 4,096ths of contact
    return -shrink(it.offset * depth, 8);
}

// How hard to step right, to miss a neighbour that it would meet within the horizon.
int sidestepOf(Walker me, Neighbour it) {
    bool oncoming = it.accord < -48;
    int closing = me.speed - it.velocity.x;
    int ticks = max(it.offset.x - (it.contact >> 1), 0) * (reciprocal(max(closing, 16)) >> 5) >> (19 - VELOCITY_BITS);
    if (closing <= me.speed >> 3 || ticks >= HORIZON) return 0;
    int miss = it.offset.y + (it.velocity.y * ticks >> VELOCITY_BITS);
    int weight = (max(it.contact + (it.contact >> 3) - abs(miss), 0) * it.perContact >> 16) * (HORIZON - ticks) >> 5;
    if (oncoming) weight += SHUN;
    // Two who meet head on both keep right.
    return miss > (oncoming ? it.contact >> 4 : me.habit) ? -weight : weight;
}

// A unit keeps its distance from the one ahead. With no gap it still creeps, or crowds that meet
// would lock; but it yields as the overlap grows, or those behind would crush it.
int speedLimitOf(Walker me, Neighbour it, bool hostile) {
    int following = max(it.gap, 0) * me.gapSpeed + max(it.velocity.x, 0) * me.trust >> 8;
    bool shoulders = it.accord < 24 && !hostile;
    int give = clamp(ONE + (min(it.gap, 0) * it.perContact >> (shoulders ? SGIVE : GIVE)), 0, ONE);
    int creep = me.speed * (shoulders ? SHOULDER : CREEP) >> 8;
    return max(following, creep) * give >> 8;
}

void heed(Walker me, Body other, inout Effects effects) {
    Neighbour it;
    it.contact = radiusOf(me.body) + radiusOf(other);
    it.offset = inFrame(clamp(other.position - me.body.position, -32000, 32000), me.forward);
    ivec2 fromCentre = min(abs(it.offset - ivec2(me.lead, 0)), 32000);
    if (fromCentre.x * fromCentre.x + fromCentre.y * fromCentre.y >= (it.contact + me.lead) * (it.contact + me.lead)) return;
    it.velocity = inFrame(velocityOf(other), me.forward);
    it.accord = wishOf(other).x * me.forward.x + wishOf(other).y * me.forward.y >> DIRECTION_BITS - 4;
    it.perContact = reciprocal(it.contact);
    int span = roughLength(it.offset);
    it.gap = span - it.contact;

    if (it.gap < 0) effects.push += pushOf(me, other, it);
    effects.stacked = effects.stacked || span < it.contact >> 4;
    if (it.offset.x <= 0) return;
    bool hostile = among(nationOf(other), me.enemies);
    if (!hostile) effects.sidestep += sidestepOf(me, it);
    if (abs(it.offset.y) < it.contact * LANE >> 3) effects.speedLimit = min(effects.speedLimit, speedLimitOf(me, it, hostile));
}

// The loops test at the bottom: the software driver runs the body of a loop once more, masked,
// after a test at the top has failed.
Effects surveyNeighbours(Walker me, uint self) {
    Effects effects = Effects(ivec2(0), 0, me.speed, false);
    ivec2 centre = me.body.position + along(me.forward, me.lead);
    uint fuel = WALK_FUEL;
    uint t = 0u;
    do {
        Tier tier = tiers[t];
        int range = radiusOf(me.body) + tier.radius + me.lead + ROUNDING;
        Query query = queryOf(tier, centre - range, centre + range);
        int y = query.low.y;
        do {
            Row whole = rowOf(query, y), row = affordable(whole, fuel);
            // An over-full row acts only through its count: it scatters those who are near it.
            effects.stacked = effects.stacked || row.count != whole.count;
            uint i = 0u;
            if (row.count > 0u) do {
                uint index = bodyIn(query, row, i);
                if (index != self) heed(me, bodies[index], effects);
            } while (++i < row.count);
        } while (++y <= query.high.y);
    } while (++t < grid.tiers);
    return effects;
}

ivec2 onMap(ivec2 v, ivec2 forward) { return along(forward, v.x) + along(rightOf(forward), v.y); }

void main() {
    uint index = invocation();
    if (index >= bodyCount()) return;
    uint slot = bodySlots[index];
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    Ray wish = rayOf(unpackPair(intents[slot].velocity));
    bool stands = wish.span == 0;
    ivec2 forward = stands ? ivec2(1 << DIRECTION_BITS, 0) : wish.direction;
    Walker me = Walker(bodies[index], forward, wish.span, stands ? 0 : kind.foresight >> 1, kind.gapSpeed, kind.trust, enemiesOf(badge), -int(scramble(badge.id) & 1u));
    Effects effects = surveyNeighbours(me, index);

    int sideways = shrink(clamp(effects.sidestep, -WIDEST_SIDESTEP, WIDEST_SIDESTEP) * me.speed, 8);
    ivec2 wanted = atMost(onMap(ivec2(effects.speedLimit, sideways), forward), me.speed);
    ivec2 velocity = unpackPair(motions[slot].velocity);
    bool braking = roughLength(wanted) < roughLength(velocity);
    velocity += atMost(wanted - velocity, braking ? 2 * kind.acceleration : kind.acceleration);

    ivec2 push = onMap(clamp(shrink(effects.push, VELOCITY_BITS), -32000, 32000), forward);
    // A unit that stands ignores a slight push, so that crowds come to rest.
    if (stands && widest(push) <= kind.radius >> 6) push = ivec2(0);
    if (effects.stacked) push += along(unpackPair(randomOf(badge.id, FOR_PARTING)) >> 1, kind.radius);
    int fastest = kind.speed * 3 >> (VELOCITY_BITS + 1);
    strides[index] = Stride(packPair(velocity), packPair(atMost(shrink(velocity, VELOCITY_BITS) + push, fastest)));
}
