// Sets a unit's course: straight to what it can see, else by its group's field. Reads duties,
// the ground and the fields; writes courses and its formation's lag, and enters the contests for
// samples. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "drill/leader.glsl"
#include "field/follow.glsl"
#include "ground/sightline.glsl"
#include "order/quarry.glsl"
#include "report/records.glsl"
#include "unit/boosts.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
buffer Courses { Course courses[]; };
buffer SampleClaims { uint sampleClaims[]; };
buffer Lags { Lag lags[]; };

const uint DETOUR_LEAD = 4u * PLAIN_COST * DISTANCE_PER_COST;
const int MAX_DESCENT = 400;
// A unit that gets no nearer for this many looks settles: sooner when it is almost there.
const uint STALLS_NEARBY = 12u;
const uint STALLS_WHEN_LOST = 30u;
const int HEADWAY_TICKS = 80;   // a lost unit gets nearer only by as far as it walks in these
const int POST_RANGE = 3000;    // a standing unit returns to its post from this near
const int LONGEST_LAG = 16000;  // a straggler counts for no more

// A field leads to the middle of its group's places, so the way from there to one place is the way
// down from that place, reversed. Returns the point of it that lies just above `level`.
ivec2 detourTo(ivec2 place, uint field, uint level) {
    ivec2 cell = cellOf(place);
    int steps = 0;
    bool descending;
    do {
        Slope slope = slopeAt(field, cell);
        descending = slope.level > level + DETOUR_LEAD && slope.next != ivec2(0);
        if (descending) cell += slope.next;
    } while (descending && ++steps < MAX_DESCENT);
    return cell == cellOf(place) ? place : centreOf(cell);
}

uint withStalls(uint flags, Course old, bool gained, uint limit) {
    uint stalls = gained ? 0u : min((old.flags >> STALLS_SHIFT) + 1u, STALLS_WHEN_LOST);
    return flags | stalls << STALLS_SHIFT | (stalls >= limit ? SETTLED : 0u);
}

// A trapped crowd would churn for ever if creeping counted, or being pushed after it has settled.
int headwayOf(Course old, Kind kind) { return (old.flags & SETTLED) != 0u ? FAR >> 1 : kind.speed * HEADWAY_TICKS >> VELOCITY_BITS; }

// Carries over whether the unit has arrived, and whether it has stalled for long enough to settle.
Course withProgress(Course course, Course old, Kind kind, int span, bool lost) {
    bool nearby = span < 6 * kind.radius && (course.flags & UNSEEN) == 0u;
    bool gained = span < old.nearest - (lost ? headwayOf(old, kind) : kind.speed >> VELOCITY_BITS) || !(nearby || lost) || span <= kind.radius;
    course.nearest = gained ? span : old.nearest;
    course.flags |= old.flags & ARRIVED | (span <= 2 * kind.radius ? ARRIVED : 0u);
    course.flags = withStalls(course.flags, old, gained, nearby ? STALLS_NEARBY : STALLS_WHEN_LOST);
    return course;
}

// A hunter has no one place to get nearer to, so its aim remembers where it last made headway.
Course withHeadway(Course course, Course old, Kind kind, ivec2 position, bool lost) {
    bool gained = !lost || widest(position - old.aim) > headwayOf(old, kind);
    return Course(gained ? position : old.aim, withStalls(course.flags, old, gained, STALLS_WHEN_LOST), FAR);
}

void askForField(uint slot, uint group, uint field, ivec2 cell, bool lost) {
    if (field != NONE) atomicMax(sampleClaims[FIRST_WALKER + field], ticketOf(slot));
    // Units lost in one tile share a bucket, which leaves the rest for other tiles.
    ivec2 tile = cell >> TILE_BITS;
    uint bucket = randomOf(scramble(group) ^ packPair(tile), FOR_BUCKET) & (LOST_SAMPLES - 1u);
    if (lost) atomicMax(sampleClaims[bucket], ticketOf(slot));
}

// A unit that cannot see its place is not to blame for being to one side of it.
void reportLag(uint group, Leader leader, ivec2 toPlace, bool seen) {
    ivec2 forward = roughDirection(unpackPair(leader.velocity));
    toPlace = clamp(toPlace, -LONGEST_LAG, LONGEST_LAG);
    int lag = component(toPlace, forward) + (seen ? abs(component(toPlace, rightOf(forward))) >> 1 : 0);
    atomicAdd(lags[group].sum, uint(clamp(lag, 0, LONGEST_LAG)) >> 4);
    atomicAdd(lags[group].count, 1u);
}

void main() {
    uint slot = slotInTurn(invocation(), clock.sightTurn, SIGHT_PERIOD);
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    Duty duty = duties[slot];
    Fighter fighter = fighters[slot];
    ivec2 position = motions[slot].position;
    Course old = courses[slot];
    atomicMax(sampleClaims[FIRST_MEMBER + armyOf(badge)], ticketOf(slot));
    if (duty.group >= clock.armies && duty.group < clock.commands) atomicMax(sampleClaims[FIRST_MEMBER + duty.group], ticketOf(slot));

    Kind kind = statsOf(badge, slot);
    Group group = groups[duty.group];
    Leader leader = leaderOf(duty.group);
    ivec2 place = placeNow(duty, leader);
    uint quarry = quarryOf(duty.group), phase = phaseOf(fighter);
    bool marching = marches(leader), placed = marching || leadsToPlace(group.action);
    bool holding = (leader.flags & HOLDING) != 0u;
    if (holding && phase == ATTACKING) atomicOr(lags[duty.group].contact, 1u);

    Course course = Course(quarry != NONE ? motions[quarry].position : place, 0u, FAR);
    int span = rayOf(course.aim - position).span;
    // A blow needs no room for the body to follow it.
    bool inReach = quarry != NONE && span <= kind.radius + kind.outerReach + statsOf(badges[quarry]).radius;
    bool seen = (placed || quarry != NONE) && (inReach ? inView(position, course.aim) : sees(position, course.aim, kind.gauge));
    if (marching && !isRouting(fighter)) reportLag(duty.group, leader, place - position, seen);

    bool lost = false;
    if (group.action == STAND) {
        if (!seen || span >= POST_RANGE) course.flags = SETTLED;
    } else if ((!seen || (leader.flags & LEADER_UNSEEN) != 0u) && kind.speed > 0) {
        uint level = slopeAt(group.field, cellOf(position)).level;
        lost = level >= UNREACHED;
        askForField(slot, duty.group, group.field, cellOf(position), lost);
        if (!seen) course.flags = UNSEEN;
        if (placed && !marching && !lost) {
            ivec2 detour = detourTo(place, group.field, level);
            if (detour != place && sees(position, detour, kind.gauge)) course = Course(detour, DETOUR, FAR);
        }
    }

    // A fight is no stall.
    if (phase != SEARCHING && group.action != CHASE) old.nearest = FAR;
    if (!placed && quarry == NONE) course = withHeadway(course, old, kind, position, lost && phase == SEARCHING);
    else if (!marching && (placed || lost)) course = withProgress(course, old, kind, span, lost);
    course.flags |= (holding ? IN_RANKS : 0u) | old.flags & STEADFAST;
    courses[slot] = course;
}
