// Sets a unit's course: straight to what it can see, else by its group's field. Reads duties,
// the ground and the fields; writes courses, and enters the contests for samples.
// An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "field/follow.glsl"
#include "ground/sightline.glsl"
#include "order/quarry.glsl"
#include "report/records.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
buffer Courses { Course courses[]; };
buffer SampleClaims { uint sampleClaims[]; };

const uint DETOUR_LEAD = 4u * PLAIN_COST * DISTANCE_PER_COST;
const int MAX_DESCENT = 400;
// A unit that gets no nearer for this many looks settles: sooner when it is almost there.
const uint STALLS_NEARBY = 12u;
const uint STALLS_WHEN_LOST = 30u;
const int POST_RANGE = 3000; // a standing unit returns to its post from this near

// A field leads to the middle of its group's places, so the way from there to one place is the way
// down from that place, reversed. Returns the point of it that lies just above `level`.
ivec2 detourTo(ivec2 place, uint field, uint level) {
    ivec2 cell = cellOf(place);
    for (int i = 0; i < MAX_DESCENT; i++) {
        Slope slope = slopeAt(field, cell);
        if (slope.level <= level + DETOUR_LEAD || slope.next == ivec2(0)) break;
        cell += slope.next;
    }
    return cell == cellOf(place) ? place : centreOf(cell);
}

// Carries over whether the unit has arrived, and whether it has stalled for long enough to settle.
Course withProgress(Course course, Course old, Kind kind, int span, bool lost) {
    int stride = kind.speed >> VELOCITY_BITS;
    bool nearby = span < 6 * kind.radius && (course.flags & UNSEEN) == 0u;
    bool gained = span < old.nearest - stride || !(nearby || lost) || span <= kind.radius;
    uint stalls = gained ? 0u : min((old.flags >> STALLS_SHIFT) + 1u, STALLS_WHEN_LOST);
    course.nearest = gained ? span : old.nearest;
    course.flags |= old.flags & ARRIVED | (span <= 2 * kind.radius ? ARRIVED : 0u) | stalls << STALLS_SHIFT;
    if (stalls >= (nearby ? STALLS_NEARBY : STALLS_WHEN_LOST)) course.flags |= SETTLED;
    return course;
}

void askForField(uint slot, uint group, uint field, ivec2 cell, bool lost) {
    if (field != NONE) atomicMax(sampleClaims[FIRST_WALKER + field], ticketOf(slot));
    // Units lost in one tile share a bucket, which leaves the rest for other tiles.
    ivec2 tile = cell >> TILE_BITS;
    uint bucket = randomOf(scramble(group) ^ packPair(tile), FOR_BUCKET) & (LOST_SAMPLES - 1u);
    if (lost) atomicMax(sampleClaims[bucket], ticketOf(slot));
}

void main() {
    uint slot = slotInTurn(invocation(), clock.sightTurn, SIGHT_PERIOD);
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    atomicMax(sampleClaims[FIRST_MEMBER + armyOf(badge)], ticketOf(slot));

    Kind kind = statsOf(badge);
    Duty duty = duties[slot];
    Group group = groups[duty.group];
    ivec2 position = motions[slot].position;
    uint quarry = quarryOf(duty.group);
    bool placed = leadsToPlace(group.action);
    Course course = Course(quarry != NONE ? motions[quarry].position : duty.place, 0u, FAR);
    int span = rayOf(course.aim - position).span;
    // A blow needs no room for the body to follow it.
    bool inReach = quarry != NONE && span <= kind.radius + kind.outerReach + statsOf(badges[quarry]).radius;
    bool seen = (placed || quarry != NONE) && (inReach ? inView(position, course.aim) : sees(position, course.aim, kind.gauge));
    if (group.action == STAND) {
        course.flags = seen && span < POST_RANGE ? 0u : SETTLED;
        courses[slot] = course.flags == 0u ? withProgress(course, courses[slot], kind, span, false) : course;
        return;
    }

    bool lost = false;
    if (!seen && kind.speed > 0) {
        uint level = slopeAt(group.field, cellOf(position)).level;
        lost = level >= UNREACHED;
        askForField(slot, duty.group, group.field, cellOf(position), lost);
        course.flags = UNSEEN;
        if (placed && !lost) {
            ivec2 detour = detourTo(duty.place, group.field, level);
            if (detour != duty.place && sees(position, detour, kind.gauge)) course = Course(detour, DETOUR, FAR);
        }
    }
    if (placed) {
        Course old = courses[slot];
        // A fight is no stall.
        if (phaseOf(fighters[slot]) != SEARCHING) old.nearest = FAR;
        course = withProgress(course, old, kind, span, lost);
    }
    courses[slot] = course;
}
