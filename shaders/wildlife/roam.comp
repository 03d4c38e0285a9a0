// Moves an animal towards its goal, round whatever it cannot cross, and lets a carcass rot. Reads its deed
// and the ground; writes its motion and tread, and the life of a carcass. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "building/outline.glsl"
#include "combat/bearing.glsl"
#include "ground/ground.glsl"
#include "wildlife/animal.glsl"
#include "wildlife/herd.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Deeds { Deed deeds[]; };
readonly buffer Morsels { int morsels[]; };
buffer Lives { int lives[]; };
buffer Motions { Motion motions[]; };
buffer Treads { Tread treads[]; };

// In 65,536ths of a turn, a tick.
const int SWIFTEST_TURN = 7000;
const int SWERVE = 5500;
const int UNWINDING = 1800;
const int HOPELESS = 100000;
// In millimetres.
const int CLIMB = 250;
const int DIVE = 500;
const int CLOSE_ENOUGH = 120;

// The cost of a cell to one that does not fly, or 0 if it is barred.
uint costFor(Breed breed, ivec2 cell) {
    Cell under = cellAt(cell);
    uint onLand = costAmong(ground.landCosts, terrainOf(under));
    uint cost = onLand == 0u && hasHabit(breed, SWIMS) ? costAmong(ground.waterCosts, terrainOf(under)) : onLand;
    return roomOf(under) > 0 ? cost : 0u;
}

// Whether a step crosses nothing that is barred. It looks a cell ahead at a time.
bool isOpen(Breed breed, ivec2 from, ivec2 course, int span) {
    ivec2 last = cellOf(from);
    bool open = true;
    int reached = 0;
    do {
        reached = min(reached + ground.cell - 1, span);
        ivec2 next = cellOf(max(from + along(course, reached), 0));
        open = costFor(breed, next) != 0u && costFor(breed, ivec2(next.x, last.y)) != 0u;
        last = next;
    } while (open && reached < span);
    return open;
}

void main() {
    uint slot = listedSlot();
    if (slot == NONE) return;
    int life = lives[slot];
    if (life == VACANT) return;
    Badge badge = badges[slot];
    Breed breed = breeds[speciesOf(badge)];
    Tread tread = treads[slot];
    Motion motion = motions[slot];
    Deed deed = deeds[slot];
    if (life <= 0) {
        // Bare bones sink at once.
        life = min(life, morsels[slot] == 0 ? breed.sinkTime - breed.deadTime : 0);
        lives[slot] = 1 - life >= breed.deadTime ? VACANT : life - 1;
    }

    ivec2 way = life > 0 && isKnown(deed.goal) ? deed.goal - motion.position : ivec2(0);
    int gap = distanceOf(way), speed = gap > CLOSE_ENOUGH ? min(int(deed.act >> SPEED_SHIFT), gap) : 0;
    if (speed == 0) tread.detour = 0;
    int wanted = headingOf(directionOf(way)) + tread.detour;
    int turn = gap > CLOSE_ENOUGH ? wanted - int(motion.heading) << 16 >> 16 : 0;
    motion.heading = uint(int(motion.heading) + clamp(turn, -SWIFTEST_TURN, SWIFTEST_TURN)) & 0xFFFFu;
    if (abs(turn) > 2 * SWIFTEST_TURN) speed >>= 2;

    // One that an obstacle has covered walks out through it.
    bool flies = hasHabit(breed, FLIES);
    uint cost = costFor(breed, cellOf(motion.position));
    if (!flies && cost != 0u) speed = speed * reciprocal(int(cost)) >> 20;
    ivec2 course = frontOf(Motion(ivec2(0), 0u, uint(wanted) & 0xFFFFu)), to = motion.position + along(course, speed);
    bool inside = to == clamp(to, habitat.low, habitat.high);
    bool open = inside && (isOpen(breed, motion.position, course, speed) || flies || cost == 0u);

    // It keeps what stopped it on one hand until it has turned back as far as it turned aside, which leads out of bays too.
    int hand = tread.detour != 0 ? sign(tread.detour) : int(scramble(badge.id + (clock.tick >> 8)) & 2u) - 1;
    tread.detour = open ? hand * max(abs(tread.detour) - UNWINDING, 0) : abs(tread.detour) > HOPELESS ? 0 : tread.detour + hand * SWERVE;
    if (!open) to = motion.position;

    int cruising = breed.ceiling * int(9u + (scramble(badge.id) >> 29)) >> 4;
    int height = !flies || life <= 0 ? 0 : verbOf(deed.act) == DO_CIRCLE ? cruising : speed != 0 ? min(cruising, gap >> 1) : cost == 0u ? 1500 : 0;
    tread.height += clamp(height - tread.height, -DIVE, CLIMB);
    treads[slot] = tread;
    motions[slot] = Motion(to, packPair(to - motion.position << VELOCITY_BITS), motion.heading);
}
