// Decides where a unit would go if it were alone, and turns it. Reads its target, its course and
// its group's flow field; writes its intent. An invocation is a slot.
#include "base/invocation.glsl"
#include "field/follow.glsl"
#include "grid/records.glsl"
#include "order/duty.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Courses { Course courses[]; };
writeonly buffer Intents { Intent intents[]; };

// Followers stop this far from their leaders, as do hunters who have caught up with friends.
const int FOLLOWING_GAP = 2000;
const int EIGHTH_TURN = 8192;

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

// Within a quarter of a degree.
int headingOf(ivec2 direction) {
    ivec2 size = abs(direction);
    int tangent = min(size.x, size.y) * reciprocal(max(widest(direction), 1)) >> 11;
    int angle = tangent + ((tangent * (EIGHTH_TURN - tangent) >> 13) * 89 >> 8);
    if (size.y > size.x) angle = 2 * EIGHTH_TURN - angle;
    if (direction.x < 0) angle = 4 * EIGHTH_TURN - angle;
    return direction.y < 0 ? -angle : angle;
}

uint turned(uint heading, ivec2 direction, int limit) {
    int turn = (headingOf(direction) - int(heading)) << 16 >> 16;
    return uint(int(heading) + clamp(turn, -limit, limit)) & 0xFFFFu;
}

// The speed from which it stops in `spare` millimetres without overshooting.
int arrivalSpeed(Kind kind, int spare) {
    int brakingTicks = 2 + (kind.speed * (reciprocal(kind.acceleration) >> 8) >> 17);
    return min(kind.speed, int(quotient(uint(clamp(spare, 0, 1 << 26)) << VELOCITY_BITS, uint(brakingTicks))));
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Kind kind = statsOf(badges[slot]);
    Motion motion = motions[slot];
    Fighter fighter = fighters[slot];
    Course course = courses[slot];
    Group group = groups[duties[slot].group];
    bool placed = leadsToPlace(group.action);
    bool unseen = (course.flags & UNSEEN) != 0u;
    uint phase = phaseOf(fighter);
    bool engaged = phase == ATTACKING || phase == APPROACHING && !(group.action == CHASE && unseen);

    // Until a field is ready, or where none leads, a unit walks straight.
    ivec2 aim = placed || group.action == CHASE ? course.aim : group.toward;
    if (engaged) aim = motions[targetOf(fighter)].position;
    bool aimless = !engaged && (placed ? (course.flags & SETTLED) != 0u : group.toward.x < 0);
    int span = roughLength(clamp(aim - motion.position, -(1 << 19), 1 << 19));
    int shortOf = placed ? 0 : FOLLOWING_GAP;
    Way way = Way(aim - motion.position, engaged || (course.flags & DETOUR) != 0u ? FAR : span - shortOf);
    if (!engaged && unseen) way = wayByField(group, kind, motion.position, way);

    // The dead zone is wider once a unit has stopped, so that it stays stopped.
    int deadZone = motion.velocity == 0u ? kind.radius >> 1 : kind.radius >> 3;
    bool idle = aimless || way.spare <= deadZone || kind.speed == 0;
    ivec2 direction = rayOf(way.toward).direction;
    int speed = idle || phase == ATTACKING ? 0 : arrivalSpeed(kind, way.spare);

    bool turns = engaged || !idle && way.spare > 2 * kind.radius;
    uint heading = turns ? turned(motion.heading, direction, kind.turn) : motion.heading;
    uint stance = phase == ATTACKING ? BRACED : idle ? IDLE : placed && !engaged && !unseen ? OWN_WAY : 0u;
    intents[slot] = Intent(packPair(along(direction, speed)), heading | stance);
}
