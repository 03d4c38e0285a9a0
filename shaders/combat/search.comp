// Finds the nearest enemy unit that has room for another attacker, and claims that place. Reads the bodies
// within reach, then the coarse grid and the bodies under its nearest cells; writes choices and claims.
// An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "combat/records.glsl"
#include "grid/query.glsl"
#include "ground/sightline.glsl"
#include "order/duty.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Courses { Course courses[]; };
readonly buffer Occupants { uint occupants[]; };
writeonly buffer Choices { uint choices[]; };
buffer Claims { uint claims[]; };

const int MAX_COARSE_CELLS = 6; // searched body by body
const int ORDINAL_BITS = 8;

struct Search {
    ivec2 from;
    int range;
    uint enemies;
    uint passedOver; // a slot that it does not want
    uint fuel;
    uint nearness;   // of the best so far, or of the edge of its range
    uint best;
    uint traits;     // of the best
};

// Orders distances up to 65 m: a quarter of the square.
uint nearnessOf(ivec2 offset) {
    uvec2 halves = uvec2(min(abs(offset), 65535) >> 1);
    return halves.x * halves.x + halves.y * halves.y;
}

// With a reach, from the unit's centre to an enemy's skin, it takes only those that it could strike now.
void searchBox(inout Search search, ivec2 low, ivec2 high, int reach) {
    for (uint t = 0u; t < grid.crowdTiers; t++) {
        int margin = reach == 0 ? 0 : reach + tiers[t].radius;
        Query query = queryOf(tiers[t], low - margin, high + margin);
        for (int y = query.low.y; y <= query.high.y; y++) {
            Row row = affordable(rowOf(query, y), search.fuel);
            for (uint i = 0u; i < row.count; i++) {
                uint index = bodyIn(query, row, i), slot = bodySlots[index];
                Body body = bodies[index];
                uint nearness = nearnessOf(body.position - search.from);
                bool room = reach == 0 ? (body.traits & OPEN) != 0u && slot != search.passedOver
                                       : (body.traits & EXPOSED) != 0u && nearness <= nearnessOf(ivec2(reach + radiusOf(body), 0));
                bool wanted = room && among(nationOf(body), search.enemies);
                if (wanted && (nearness < search.nearness || nearness == search.nearness && slot < search.best)) {
                    search.nearness = nearness;
                    search.best = slot;
                    search.traits = body.traits;
                }
            }
        }
    }
}

// Visits the coarse cells that hold enemies, nearest first, until none can hold a nearer one.
void searchAround(inout Search search) {
    int side = 1 << grid.coarseShift;
    ivec2 low = max(search.from - search.range, 0) >> grid.coarseShift, high = (search.from + search.range) >> grid.coarseShift;
    uint visited = 0u;
    for (int visit = 0; visit < MAX_COARSE_CELLS; visit++) {
        uint nextKey = NONE, ordinal = 1u;
        ivec2 next = low;
        for (ivec2 cell = low; cell.y <= high.y; ordinal++) {
            uint nearness = nearnessOf(search.from - clamp(search.from, cell * side, cell * side + side - 1));
            uint key = nearness >> ORDINAL_BITS << ORDINAL_BITS | ordinal;
            bool hostile = (occupants[crowdPresenceOf(cell)] & search.enemies) != 0u;
            if (hostile && nearness <= search.nearness && key > visited && key < nextKey) {
                nextKey = key;
                next = cell;
            }
            cell = cell.x < high.x ? cell + ivec2(1, 0) : ivec2(low.x, cell.y + 1);
        }
        if (nextKey == NONE) return;
        visited = nextKey;
        searchBox(search, max(next * side, search.from - search.range), min(next * side + side - 1, search.from + search.range), 0);
    }
}

void main() {
    uint slot = slotInTurn(invocation(), clock.searchTurn, SEARCH_PERIOD);
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    Fighter fighter = fighters[slot];
    Course course = courses[slot];
    ivec2 position = motions[slot].position;
    uint action = groups[duties[slot].group].action;
    Kind kind = statsOf(badge);
    // It leaves a building for any unit.
    uint phase = isShooting(fighter) || isBuilding(statsOf(badges[targetOf(fighter)])) ? SEARCHING : phaseOf(fighter);
    if (kind.strength == 0u || kind.search == 0 || phase == ATTACKING || isRouting(fighter)) return;
    if (!heedsEnemies(action, course)) return;

    uint passedOver = phase == APPROACHING || (fighter.state & SHUNNING) != 0u ? targetOf(fighter) : NONE;
    Search search = Search(position, kind.search, enemiesOf(badge), passedOver, WALK_FUEL - 1000u, nearnessOf(ivec2(kind.search, 0)), NONE, 0u);
    searchBox(search, position, position, kind.radius + kind.innerReach);
    uint claim = WITHIN_REACH | ((search.traits & OPEN) == 0u ? OUSTING : 0u);
    if (search.best == NONE) {
        // On its way to one target, it heeds only another that is much nearer.
        search.range = leashOf(action, course, kind);
        if (phase == APPROACHING) search.range = min(search.range, rayOf(motions[passedOver].position - position).span * 3 >> 2);
        search.nearness = nearnessOf(ivec2(search.range, 0));
        searchAround(search);
        claim = 0u;
    }
    if (search.best == NONE || !inView(position, motions[search.best].position)) return;
    choices[slot] = search.best;
    atomicMax(claims[search.best], claim | ticketOf(slot));
}
