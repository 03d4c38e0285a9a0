// Fits a unit's intent to its neighbours: a sidestep round those it would meet, a limit on speed
// from the space ahead, and pushes from those it touches. Then moves it. Reads the neighbour grid,
// intents and the ground; writes motions, and a list of those near walls. Every effect is a sum, a minimum
// or a maximum, so the order of neighbours does not matter. An invocation is a body.
#include "base/invocation.glsl"
#include "crowd/move.glsl"
#include "grid/query.glsl"
#include "unit/boosts.glsl"

readonly buffer Intents { Intent intents[]; };

const int ONE = 256;    // of shares and weights
const int HORIZON = 32; // ticks; a later meeting is ignored

// Shares of a unit's speed.
const int CREEP = 32;     // at which it presses on when there is no gap
const int SHOULDER = 192; // the same, against a friend who is not going its way
const int SHUN = 128;     // at which it edges away from each oncoming unit, which forms lanes
const int SWIRL = 160;    // at which it gives way to the right when it is held up
const int OPPOSED_SWIRL = 128; // and when it presses on an oncoming unit
const int WIDEST_SIDESTEP = 192;

const int LEAST_SHARE = 16; // of a push, however heavy it is

// Bounds on accord.
const int ONCOMING = -48;
const int GOING_ITS_WAY = 24;

struct Walker {
    Body body;
    ivec2 forward;
    int speed;
    int lead; // it heeds a circle this far ahead of it, and this much wider than touching
    int gapSpeed;
    int trust;
    uint enemies;
    int habit; // 0 or -1: which way it passes a unit that stands dead ahead
};

// A neighbour as a walker sees it: x is ahead and y is to the right. Rounding in this frame
// favours no direction on the map.
struct Neighbour {
    ivec2 offset;
    ivec2 velocity;
    int contact;    // the sum of their radii
    int perContact; // about its reciprocal
    int gap;
    int depth;      // of their overlap, in 4,096ths of contact
    int accord;     // about 128 when it wants to go the same way, and -128 the opposite
};

struct Effects {
    ivec2 push;   // in the walker's frame, in sixteenths of a millimetre
    int sidestep; // to the right
    int speedLimit;
    bool opposed; // it presses on an oncoming friend
    int depth;    // the deepest; all of it on the very point of another, or in an over-full row
};

const int WHOLE_DEPTH = 4096;

ivec2 inFrame(ivec2 v, ivec2 forward) {
    return (ivec2(v.x * forward.x + v.y * forward.y, v.y * forward.x - v.x * forward.y) + (1 << (DIRECTION_BITS - 1))) >> DIRECTION_BITS;
}

ivec2 onMap(ivec2 v, ivec2 forward) { return along(forward, v.x) + along(rightOf(forward), v.y); }

// The lighter of two bodies takes more of their overlap.
ivec2 pushOf(Walker me, Body other, Neighbour it) {
    int share = clamp((ONE >> 1) + 5 * (heftOf(other) - heftOf(me.body)), LEAST_SHARE, ONE - LEAST_SHARE);
    return -shrink(it.offset * (it.depth * share >> 8), 8);
}

// How hard to step right, to miss a neighbour that it would meet within the horizon.
int sidestepOf(Walker me, Neighbour it) {
    int closing = me.speed - it.velocity.x;
    int ticks = max(it.offset.x - (it.contact >> 1), 0) * (reciprocal(clamp(closing, 16, 65535)) >> 5) >> (19 - VELOCITY_BITS);
    if (closing <= me.speed >> 3 || ticks >= HORIZON) return 0;
    int miss = it.offset.y + (it.velocity.y * ticks >> VELOCITY_BITS);
    int weight = (max(it.contact + (it.contact >> 3) - abs(miss), 0) * it.perContact >> 16) * (HORIZON - ticks) >> 5;
    bool oncoming = it.accord < ONCOMING;
    if (oncoming) weight += SHUN;
    // Two who meet head on both keep right.
    return miss > (oncoming ? it.contact >> 4 : me.habit) ? -weight : weight;
}

// A unit keeps its distance from the one ahead. With no gap it still creeps, or crowds that meet
// would lock; but it yields as the overlap grows, or those behind would crush it.
int speedLimitOf(Walker me, Neighbour it, bool hostile) {
    int following = max(it.gap, 0) * me.gapSpeed + max(it.velocity.x, 0) * me.trust >> 8;
    bool shoulders = it.accord < GOING_ITS_WAY && !hostile;
    int give = max(ONE - (it.depth >> (shoulders ? 2 : 1)), 0);
    return max(following, me.speed * (shoulders ? SHOULDER : CREEP) >> 8) * give >> 8;
}

void heed(Walker me, Body other, int perContact, inout Effects effects) {
    Neighbour it;
    it.contact = radiusOf(me.body) + radiusOf(other);
    it.perContact = perContact;
    it.offset = inFrame(other.position - me.body.position, me.forward);
    it.velocity = inFrame(velocityOf(other), me.forward);
    it.accord = wishOf(other).x * me.forward.x + wishOf(other).y * me.forward.y >> DIRECTION_BITS - 4;
    int span = roughLength(it.offset);
    it.gap = span - it.contact;
    it.depth = max(-it.gap, 0) * perContact >> 12;

    effects.push += pushOf(me, other, it);
    effects.depth = max(effects.depth, span < it.contact >> 4 ? WHOLE_DEPTH : it.depth);
    if (it.offset.x <= 0) return;
    bool hostile = among(nationOf(other), me.enemies);
    effects.opposed = effects.opposed || it.depth > 0 && it.accord < ONCOMING && !hostile;
    if (!hostile) effects.sidestep += sidestepOf(me, it);
    // Its lane widens a little with distance, since it cannot be sure of holding its line.
    int halfLane = (it.contact * 3 >> 2) + (max(it.gap - it.contact, 0) >> 2);
    if (abs(it.offset.y) < halfLane) effects.speedLimit = min(effects.speedLimit, speedLimitOf(me, it, hostile));
}

// Only a third of a band lies within the circle. So a cheap loop marks those, 32 candidates at
// a time, and the dear one runs only as often as the lane that has marked the most.
void heedBand(Walker me, uint self, ivec2 centre, Query query, Band band, inout Effects effects) {
    // The radii in a tier are close enough for one reciprocal to serve all.
    int perContact = reciprocal(radiusOf(me.body) + query.tier.radius);
    uint done = 0u;
    do {
        uint marked = 0u, i = 0u, count = min(band.count - done, 32u);
        do {
            uint index = bodyIn(query, band, done + i);
            Body other = bodies[index];
            ivec2 offset = min(abs(other.position - centre), 32000);
            int range = radiusOf(me.body) + radiusOf(other) + me.lead;
            marked |= uint(index != self && offset.x * offset.x + offset.y * offset.y < range * range) << i;
        } while (++i < count);
        if (marked != 0u) do {
            heed(me, bodies[bodyIn(query, band, done + uint(findLSB(marked)))], perContact, effects);
            marked &= marked - 1u;
        } while (marked != 0u);
        done += count;
    } while (done < band.count);
}

// The loops test at the bottom: after a test at the top has failed, the software driver still
// runs the body once more, masked.
Effects surveyNeighbours(Walker me, uint self) {
    Effects effects = Effects(ivec2(0), 0, me.speed, false, 0);
    ivec2 centre = me.body.position + along(me.forward, me.lead);
    uint fuel = WALK_FUEL >> 1, t = 0u;
    do {
        Tier tier = tiers[t];
        int range = radiusOf(me.body) + tier.radius + me.lead;
        Query query = queryOf(tier, centre - range, centre + range);
        int y = query.low.y;
        do {
            Band band = bandOf(query, y, fuel);
            // An over-full row acts only through its count: it scatters those who are near it.
            if (band.overFull) effects.depth = WHOLE_DEPTH;
            if (band.count > 0u) heedBand(me, self, centre, query, band, effects);
        } while ((y += BAND_ROWS) <= query.high.y);
    } while (++t < grid.crowdTiers);
    return effects;
}

ivec2 wantedVelocity(Walker me, Effects effects, bool ownWay) {
    // Walkers who lock each other on their ways to different places all give way to the right,
    // which turns the knot until it comes undone. Those who share a way would wheel instead.
    int heldUp = max(me.speed - 2 * effects.speedLimit, 0) * reciprocal(max(me.speed, 1)) >> 16;
    int swirl = ownWay ? (effects.opposed ? OPPOSED_SWIRL : 0) + (heldUp * SWIRL >> 8) : 0;
    int sidestep = clamp(effects.sidestep + swirl, -WIDEST_SIDESTEP, WIDEST_SIDESTEP);
    int give = clamp(ONE + (ONE >> 1) - (effects.depth >> 1), 0, ONE);
    int sideways = shrink(shrink(sidestep * give, 8) * me.speed, 8);
    // A parabola stands in for the circle that keeps the sum within its speed.
    int forwardRoom = me.speed - (me.speed * (sidestep * sidestep * give >> 16) * 150 >> 16);
    return onMap(ivec2(min(effects.speedLimit, forwardRoom), sideways), me.forward);
}

void main() {
    uint index = invocation();
    if (index >= crowdCount()) return;
    uint slot = bodySlots[index];
    Body body = bodies[index];
    Badge badge = badges[slot];
    Intent intent = intents[slot];
    ivec2 velocity = unpackPair(motions[slot].velocity);
    Kind kind = statsOf(badge, slot);
    ivec2 direction = directionOf(unpackPair(intent.velocity));
    Ray wish = Ray(direction, component(unpackPair(intent.velocity), direction));
    bool stands = wish.span == 0;
    Walker me = Walker(body, stands ? ivec2(1 << DIRECTION_BITS, 0) : wish.direction, wish.span, stands ? 0 : kind.foresight >> 1,
                       kind.gapSpeed, kind.trust, enemiesOf(badge), -int(scramble(badge.id) & 1u));
    Effects effects = surveyNeighbours(me, index);

    ivec2 wanted = wantedVelocity(me, effects, (intent.heading & OWN_WAY) != 0u);
    bool braking = roughLength(wanted) < roughLength(velocity);
    velocity += roughlyAtMost(wanted - velocity, braking ? 2 * kind.acceleration : kind.acceleration);

    ivec2 push = onMap(clamp(shrink(effects.push, VELOCITY_BITS), -16000, 16000), me.forward);
    // A unit that stands ignores a slight push, so that crowds come to rest.
    if (stands && widest(push) <= kind.radius >> 6) push = ivec2(0);
    // Bodies on one point have no line between them to part along, so each has a way of its own.
    if (effects.depth >= WHOLE_DEPTH) push += along(unpackPair(scramble(badge.id + 1u)) >> 1, kind.radius);
    int fastest = kind.speed * 3 >> (VELOCITY_BITS + 1);
    move(slot, me.body, velocity, roughlyAtMost(shrink(velocity, VELOCITY_BITS) + push, fastest), intent.heading & 0xFFFFu);
}
