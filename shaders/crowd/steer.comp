// Decides where a unit would go if it were alone, and turns it. Reads its target, its course and
// its group's flow field; writes its intent. Since it has the unit at hand, it also counts it for the
// neighbour grid. An invocation is a slot.
#include "base/invocation.glsl"
#include "combat/bearing.glsl"
#include "drill/leader.glsl"
#include "field/follow.glsl"
#include "grid/count.glsl"
#include "morale/flight.glsl"
#include "order/duty.glsl"
#include "unit/boosts.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Courses { Course courses[]; };
writeonly buffer Intents { Intent intents[]; };

// Followers stop this far from their leaders, as do hunters who have caught up with friends.
const int FOLLOWING_GAP = 2000;
const int RANK_TICKS = 8; // in which a marching unit means to regain its place
const int FLEEING_PACE = 224; // in 256ths, so that a chase ends

// Where to head, and how far there is to go before stopping.
struct Way {
    ivec2 toward;
    int spare;
};

const Way STAY = Way(ivec2(0), 0);

Way wayByField(Group group, Kind kind, ivec2 position, Way otherwise) {
    Slope slope = slopeAt(group.field, cellOf(position));
    if (slope.level >= UNREACHED) return otherwise;
    if (slope.downhill == ivec2(0)) return leadsToPlace(group.action) ? otherwise : STAY;
    int span = int(min(slope.level >> 4, 1u << 16)) * ground.cell >> 6;
    return Way(slope.downhill, group.action == FOLLOW ? span - FOLLOWING_GAP - 2 * kind.radius : FAR);
}

// The speed from which it stops in `spare` millimetres without overshooting.
int arrivalSpeed(Kind kind, int spare) { return spare >= 1 << 18 ? FAR : spare * kind.braking >> 12 - VELOCITY_BITS; }

// Towards where its place will soon be. One that is ahead of its place waits, and does not turn back.
ivec2 wayInRanks(ivec2 toPlace, Leader leader) {
    ivec2 velocity = unpackPair(leader.velocity), forward = roughDirection(velocity);
    ivec2 way = clamp(toPlace, -16000, 16000) + shrink(velocity * RANK_TICKS, VELOCITY_BITS);
    return way - along(forward, min(component(way, forward), 0));
}

// A unit that still has far to turn does so at a shuffle. In 256ths.
int paceInTurn(int turnLeft) { return clamp(256 - (abs(turnLeft) - EIGHTH_TURN >> 5), 64, 256); }

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    Motion motion = motions[slot];
    Fighter fighter = fighters[slot];
    Course course = courses[slot];
    Duty duty = duties[slot];
    Kind kind = statsOf(badge, slot);
    countInCell(slot, kind, motion.position);
    Group group = groups[duty.group];
    Leader leader = leaderOf(duty.group);
    bool routing = isRouting(fighter), placed = !routing && (marches(leader) || leadsToPlace(group.action));
    bool unseen = (course.flags & UNSEEN) != 0u, detour = (course.flags & DETOUR) != 0u;
    uint phase = phaseOf(fighter);
    bool engaged = phase == ATTACKING || phase == APPROACHING && !(group.action == CHASE && unseen);
    bool inRanks = marches(leader) && !engaged && !unseen && !routing;

    // Until a field is ready, or where none leads, a unit walks straight.
    ivec2 aim = detour || group.action == CHASE ? course.aim : placed ? placeNow(duty, leader) : group.toward;
    if (engaged) aim = motions[targetOf(fighter)].position;
    bool aimless = !engaged && ((course.flags & SETTLED) != 0u || !placed && group.toward.x < 0);
    ivec2 toward = inRanks ? wayInRanks(aim - motion.position, leader) : aim - motion.position;
    int span = roughLength(clamp(toward, -(1 << 19), 1 << 19));
    Way way = Way(toward, engaged || detour ? FAR : span - (placed ? 0 : FOLLOWING_GAP));
    if (!engaged && unseen) way = wayByField(group, kind, motion.position, way);
    if (routing) {
        way = Way(flightOf(fighter), FAR);
        aimless = way.toward == ivec2(0);
    }

    // The dead zone is wider once a unit has stopped, so that it stays stopped.
    int deadZone = motion.velocity == 0u && !inRanks ? kind.radius >> 1 : kind.radius >> 3;
    bool idle = aimless || way.spare <= deadZone || kind.speed == 0;
    ivec2 direction = directionOf(way.toward);

    bool faces = engaged || !idle && (inRanks || way.spare > 2 * kind.radius);
    int wanted = faces ? headingOf(direction) : int(duty.facing != 0u ? duty.facing : motion.heading);
    int turnLeft = (wanted - int(motion.heading)) << 16 >> 16, turn = clamp(turnLeft, -kind.turn, kind.turn);

    int fastest = min(kind.speed * paceAt(motion.position, kind.gauge) >> 8, 32000) * (faces ? paceInTurn(turnLeft - turn) : 256) >> 8;
    if (routing) fastest = fastest * FLEEING_PACE >> 8;
    int speed = min(fastest, inRanks ? span << VELOCITY_BITS >> 3 : arrivalSpeed(kind, way.spare));
    uint stance = phase == ATTACKING ? BRACED : idle ? IDLE : placed && !engaged && !unseen && !inRanks ? OWN_WAY : 0u;
    ivec2 velocity = along(direction, idle || phase == ATTACKING ? 0 : speed);
    intents[slot] = Intent(packPair(velocity), uint(int(motion.heading) + turn) & 0xFFFFu | stance);
}
