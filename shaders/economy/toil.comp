// Takes a worker round its trip: it picks a lode, walks there, gathers, and walks to the store. Also books
// the loads of the dead, and any unit's new level. Reads crews, lodes and positions; writes its own burden,
// chore, duty and course, and claims its lode. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "building/outline.glsl"
#include "combat/bearing.glsl"
#include "economy/account.glsl"
#include "economy/crew.glsl"
#include "ground/records.glsl"
#include "order/records.glsl"

uniform Ground { GroundShape ground; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Lodes { Lode lodes[]; };
buffer Burdens { Burden burdens[]; };
buffer Chores { Chore chores[]; };
buffer Duties { Duty duties[]; };
buffer Courses { Course courses[]; };
buffer LodeClaims { uint lodeClaims[]; };

const uint FOR_TREE = FOR_ECONOMY;
const uint WHIM = 0x3FFFu;      // millimetres by which a tree may seem farther, so that a crew spreads out
const int TRUNK = 300;          // its radius
const int OUTCROP = 2000;       // that of a deposit
const int ARMS_LENGTH = 700;    // and it stands at half of this

// Where a worker is to stand, what it faces, and whether it is near enough already.
struct Errand {
    ivec2 place;
    ivec2 object;
    bool there;
};

// A building blocks whole cells, so its workers keep more than one away.
Errand errandTo(uint building, ivec2 position, int radius) {
    Motion body = motions[building];
    ivec2 nearest = nearestOfBuilding(position, body, statsOf(badges[building]));
    Ray away = rayOf(position - nearest);
    return Errand(nearest + along(away.direction, radius + ground.cell + (ground.cell >> 3)), nearest, away.span <= radius + 2 * ground.cell + 100);
}

Errand errandTo(Lode lode, ivec2 position, int radius) {
    Ray away = rayOf(position - lode.position);
    int touching = radius + ((lode.traits & TREE) != 0u ? TRUNK : OUTCROP);
    return Errand(lode.position + along(away.direction, touching + (ARMS_LENGTH >> 1)), lode.position, away.span <= touching + ARMS_LENGTH);
}

// One of a crew's that has anything left, or NONE.
uint chooseLode(Crew crew, ivec2 position, uint id) {
    uint best = NONE, least = NONE, random = randomOf(id, FOR_TREE);
    for (uint i = crew.firstLode; i < crew.firstLode + crew.lodes; i++) {
        Lode lode = lodes[i];
        uint seeming = uint(widest(lode.position - position)) + (scramble(random + i) & WHIM);
        if (lode.left != 0u && seeming < least) {
            least = seeming;
            best = i;
        }
    }
    return best;
}

bool isWorkable(uint lode, Crew crew) { return lode - crew.firstLode < crew.lodes && lodes[lode].left != 0u; }

void work(uint slot, Badge badge, inout Burden burden, inout Chore chore) {
    Crew crew = crews[chore.crew];
    bool laden = burden.load != 0u, stalled = (courses[slot].flags & SETTLED) != 0u && burden.working == 0u;
    uint good = burden.goods & RESOURCE_MASK;
    uint carrier = laden && good != crew.good ? nationOf(badge) * economy.resources + good : chore.crew;
    uint group = groupOfCrew(carrier, laden);
    ivec2 position = motions[slot].position;

    uint lode = chore.lode;
    if (!laden && (stalled || !isWorkable(lode, crew))) lode = chooseLode(crew, position, badge.id);
    bool turned = group != duties[slot].group || lode != chore.lode;
    chore.lode = lode;
    chore.toil = turned ? 0u : min(chore.toil, crew.time);

    uint building = laden ? crews[carrier].store : lode == NONE ? NONE : crew.mine;
    int radius = statsOf(badge).radius;
    Errand errand = Errand(position, position, false);
    if (building != NONE && lives[building] > 0) errand = errandTo(building, position, radius);
    else if (building == NONE && !laden && lode != NONE) errand = errandTo(lodes[lode], position, radius);

    bool stands = errand.there || errand.place == position, arrived = errand.there && burden.working == 0u;
    uint facing = errand.there ? uint(headingOf(directionOf(errand.object - position))) & 0xFFFFu | HAS_FACING : 0u;
    ivec2 place = stands ? position : clamp(errand.place, ivec2(0), ground.size - 1);
    duties[slot] = Duty(place, group, facing);
    if (turned || stalled || arrived) courses[slot] = Course(place, stands ? 0u : UNSEEN, FAR);

    Fighter fighter = fighters[slot];
    bool toils = errand.there && phaseOf(fighter) == SEARCHING && !isRouting(fighter);
    burden.working = uint(toils && !laden);
    if (!toils) return;
    chore.toil = laden || chore.toil + TOIL_PERIOD >= crew.time ? TOIL_DONE : chore.toil + TOIL_PERIOD;
    if (!laden && chore.toil == TOIL_DONE) atomicMax(lodeClaims[claimOf(lode)], ticketOf(slot));
}

// The sum of the squares of the levels up to one.
uint squaresTo(uint level) { return level * (level + 1u) * (2u * level + 1u) / 6u; }

void main() {
    uint slot = slotInTurn(invocation(), economy.turn, TOIL_PERIOD);
    if (slot >= clock.slots) return;
    Badge badge = badges[slot];
    Burden burden = burdens[slot];
    Chore chore = chores[slot];
    uint level = craftOf(badge).level;
    bool alive = lives[slot] > 0;
    uint job = alive ? jobOf(badge, duties[slot].group, burden, chore) : NONE;

    if (!owns(badge, burden) || !alive && burden.goods != SCAFFOLD) {
        if (burden.goods != SCAFFOLD) book(burden.goods >> GOODS_NATION_SHIFT, LOST + (burden.goods & RESOURCE_MASK), burden.load);
        burden = Burden(alive ? badge.id + 1u : 0u, 0u, 0u, 0u);
        chore = Chore(job, NONE, 0u, level);
    }
    if (level > chore.level) book(nationOf(badge), PROMOTIONS, squaresTo(level) - squaresTo(chore.level));
    chore.level = max(chore.level, level);

    if (job != NONE) work(slot, badge, burden, chore);
    else burden.working = chore.toil = 0u;
    burdens[slot] = burden;
    chores[slot] = chore;
}
