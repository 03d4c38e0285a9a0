// Gives a unit with no target a building to attack, and takes away a target that is out of its view.
// There is no contest, since only the room round a building limits its attackers. Reads the grid
// and the ground; writes the unit's own fighter and course, and counts of attackers.
// An invocation is a slot whose turn it is to look, so its course has just been set.
#include "base/invocation.glsl"
#include "building/assault.glsl"
#include "building/cells.glsl"
#include "grid/query.glsl"
#include "ground/sightline.glsl"
#include "order/quarry.glsl"

readonly buffer Motions { Motion motions[]; };
buffer Fighters { Fighter fighters[]; };
buffer Courses { Course courses[]; };
buffer Attackers { uint attackers[]; };

const int CANDIDATES = 3;   // the nearest, of which it takes the first in view
const int LAST_STEPS = 1500; // under orders it follows its field until it is this near, since that leads round those at work
const int MAX_CELLS = 200;  // on a line to a building
const uint BUILDING_FUEL = 1200u;

struct Assailant {
    ivec2 position;
    int radius;
    int touch; // how far beyond its skin a cell counts as against it
    uint enemies;
    Assault assault;
    bool spares;
};

// Whether it stands against a cell of a building.
bool touches(Assailant me, Motion body, Kind kind) {
    const int diagonal = 11585;
    bool found = false;
    ivec2 direction = ivec2(1 << DIRECTION_BITS, 0);
    for (int i = 0; i < 8; i++) {
        ivec2 probe = me.position + along(direction, me.radius + (me.radius >> 4) + me.touch);
        found = found || isCellOf(body, kind, cellOf(max(probe, 0)));
        direction = i == 3 ? ivec2(diagonal) : rightOf(direction);
    }
    return found;
}

// Whether the first thing on the line to the nearest point of a building is that building.
bool faces(Assailant me, Motion body, Kind kind) {
    ivec2 at = me.position;
    Ray line = rayOf(nearestOfBuilding(at, body, kind) - at);
    for (int i = 0; i < MAX_CELLS && line.span > 0; i++) {
        ivec2 was = cellOf(at);
        int stride = min(max((roomOf(cellAt(was)) - 1) * ground.cell, ground.cell >> 1), min(line.span, 1 << 16));
        at = max(at + along(line.direction, stride), 0);
        line.span -= stride;
        ivec2 now = cellOf(at);
        if (isWalled(now)) return isCellOf(body, kind, now);
        // Two cells that meet at a corner are a wall too.
        if (isWalled(ivec2(now.x, was.y)) && isWalled(ivec2(was.x, now.y))) return false;
    }
    return line.span <= 0;
}

bool wants(Assailant me, uint slot) {
    Badge badge = badges[slot];
    return among(nationOf(badge), me.enemies) && (!me.spares || isOrderedDown(me.assault, badge, motions[slot], statsOf(badge)));
}

bool precedes(ivec2 a, ivec2 b) { return a.x < b.x || a.x == b.x && a.y < b.y; }

// The nearest building within a range that it wants and can see, or NONE.
uint chooseBuilding(Assailant me, int range, uint shunned) {
    const ivec2 none = ivec2(FAR, -1);
    ivec2 first = none, second = none, third = none; // each a gap and a slot
    Tier tier = tiers[grid.crowdTiers];
    Query query = queryOf(tier, me.position - range - tier.radius, me.position + range + tier.radius);
    uint fuel = BUILDING_FUEL;
    for (int y = query.low.y; y <= query.high.y; y++) {
        Row row = affordable(rowOf(query, y), fuel);
        for (uint i = 0u; i < row.count; i++) {
            uint index = bodyIn(query, row, i), slot = bodySlots[index];
            Body body = bodies[index];
            if (widest(body.position - me.position) > range + radiusOf(body) || slot == shunned || !wants(me, slot)) continue;
            ivec2 found = ivec2(gapTo(me.position, motions[slot], statsOf(badges[slot])), slot);
            if (found.x > range) continue;
            third = precedes(found, second) ? second : precedes(found, third) ? found : third;
            second = precedes(found, first) ? first : precedes(found, second) ? found : second;
            first = precedes(found, first) ? found : first;
        }
    }
    for (int i = 0; i < CANDIDATES && first != none; i++) {
        if (faces(me, motions[first.y], statsOf(badges[first.y]))) return uint(first.y);
        first = second;
        second = third;
        third = none;
    }
    return NONE;
}

// The counts of attackers follow, as melee.comp keeps them.
void retarget(uint slot, Fighter old, uint held, uint target) {
    if (held != NONE) atomicAdd(attackers[held], 0u - (1u | uint(phaseOf(old) == ATTACKING) << STRIKERS_SHIFT));
    if (target != NONE) atomicAdd(attackers[target], 1u);
    uint wait = old.clocks & 0xFFFFu;
    fighters[slot] = target == NONE ? Fighter(0u, 0u, wait, 0) : Fighter(target | APPROACHING << PHASE_SHIFT, badges[target].id, wait, FAR);
}

void main() {
    uint slot = slotInTurn(invocation(), clock.sightTurn, SIGHT_PERIOD);
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    Fighter fighter = fighters[slot];
    if (kind.strength == 0u || isBuilding(kind) || isRouting(fighter) || isShooting(fighter)) return;
    uint group = duties[slot].group, action = groups[group].action, quarry = quarryOf(group);
    Course course = courses[slot];
    Assault assault = assaultOf(group);
    Assailant me = Assailant(motions[slot].position, kind.radius, min(max(kind.innerReach >> 1, 50), ground.cell >> 1), enemiesOf(badge), assault, sparesBuildings(assault, action, course));

    uint held = phaseOf(fighter) == SEARCHING ? NONE : targetOf(fighter), target = quarry != NONE ? quarry : held;
    if (target != NONE && lives[target] <= 0) return; // melee.comp lets it go
    if (target != NONE && !isBuilding(statsOf(badges[target]))) {
        if (quarry == NONE && !inView(me.position, motions[target].position)) retarget(slot, fighter, held, NONE);
        return;
    }

    int near = kind.radius + kind.outerReach + LAST_STEPS + 2 * ground.cell;
    if (quarry == NONE && (held == NONE || phaseOf(fighter) == APPROACHING || !wants(me, held))) {
        // On its way it takes a nearer one, such as the next piece of a fence.
        bool ordered = assault.aim > NO_BUILDING;
        bool seeks = heedsEnemies(action, course) && (ordered || !me.spares && kind.search > 0);
        int leash = leashOf(action, course, kind), range = ordered ? near : max(leash + min(leash, ground.cell), kind.radius + kind.innerReach);
        target = seeks ? chooseBuilding(me, range, (fighter.state & SHUNNING) != 0u ? targetOf(fighter) : NONE) : NONE;
    }
    if (target != NONE) {
        Motion body = motions[target];
        Kind theirs = statsOf(badges[target]);
        int gap = gapTo(me.position, body, theirs);
        bool against = gap <= near && touches(me, body, theirs);
        if (against || (quarry == NONE || gap <= near) && faces(me, body, theirs)) {
            // One at rest stays so while it fights, even if it never got to its place.
            course.flags = course.flags & ~(quarry != NONE ? UNSEEN : 0u) | (against ? AT_WALL : 0u) | (me.spares ? 0u : ARRIVED);
            courses[slot] = course;
        } else {
            target = NONE;
        }
    }
    if (quarry == NONE && target != held) retarget(slot, fighter, held, target);
}
