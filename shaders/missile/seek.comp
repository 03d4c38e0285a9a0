// Picks a shooter's target: it finds the nearest enemy of the kind that it most wants, and takes the one
// nearest to a random point about and behind that. It takes none that the ground hides. Reads the chart of
// targets and the bodies under it; writes aims. An invocation is a seeker.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "grid/query.glsl"
#include "missile/chart.glsl"
#include "missile/crest.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

readonly buffer ShortRoll { Roll roll[]; };
readonly buffer Seekers { Seeker seekers[]; };
readonly buffer TargetChart { uint targetChart[]; };
writeonly buffer ShooterAims { Aim shooterAims[]; };

const int ORDINAL_BITS = 9;
const uint ORDINAL_MASK = (1u << ORDINAL_BITS) - 1u;
const int BLOCKS_A_SIDE = 1 << DISTRICT_BITS - BLOCK_BITS;
const uint BLOCK_COST = 32u; // of walking a block's rows of cells
const uint SEEKING_FUEL = 1850u; // for each of at most four searches, whose finds are then sounded

struct Search {
    Seeker seeker;
    int ground;
    int leastToUnit;
    int farthest; // that a body's centre can be, and be in range
    uint enemies;
    uint layer;
    ivec2 point;  // the best is the nearest to this
    uint fuel;
};

struct Find {
    uint slot; // or NONE
    int distance;
    ivec2 position;
};

const Find NOBODY = Find(NONE, 2 * OUT_OF_RANGE, ivec2(0));

bool pays(inout Search search, uint cost) {
    if (cost > search.fuel) return false;
    search.fuel -= cost;
    return true;
}

int leastRangeOf(Search search, bool building) { return building ? search.seeker.leastToBuilding : search.leastToUnit; }

bool mayHoldTarget(Search search, ivec2 cell, int bits) {
    ivec2 low = cell << bits, high = low + (1 << bits) - 1, from = search.seeker.position;
    uint wanted = search.layer == CHARTED_ARMIES ? bitOfArmy(search.seeker.army) : search.enemies;
    return (targetChart[chartWordOf(cell, bits, search.layer)] & wanted) != 0u && roughDistance(from, clamp(from, low, high)) <= search.farthest &&
           roughDistance(max(from - low, high - from), ivec2(0)) >= leastRangeOf(search, search.layer != CHARTED_UNITS);
}

// Moves on to the next nearest cell of a box that may hold a better target. Its key is its distance, then its place in the box.
bool nextCell(inout Search search, ivec2 low, ivec2 high, int bits, int nearerThan, inout uint key, out ivec2 next) {
    uint cells = uint((high.x - low.x + 1) * (high.y - low.y + 1)), nextKey = NONE, ordinal = 1u;
    ivec2 cell = next = low;
    if (!pays(search, cells)) return false;
    do {
        int distance = roughDistance(search.point, clamp(search.point, cell << bits, (cell + 1 << bits) - 1));
        uint candidate = uint(distance) << ORDINAL_BITS | ordinal & ORDINAL_MASK;
        if (candidate > key && candidate < nextKey && distance < nearerThan && mayHoldTarget(search, cell, bits)) {
            nextKey = candidate;
            next = cell;
        }
        cell = cell.x < high.x ? cell + ivec2(1, 0) : ivec2(low.x, cell.y + 1);
    } while (++ordinal <= cells);
    key = nextKey;
    return key != NONE;
}

bool isTarget(Search search, Body body, uint slot, bool building) {
    int gap = roughDistance(search.seeker.position, body.position) - radiusOf(body);
    bool inRange = gap <= rangeAfter(search.seeker.range, search.ground - heightAt(body.position)) && max(gap, 0) >= leastRangeOf(search, building);
    bool spared = search.layer == CHARTED_BUILDINGS && roughDistance(search.seeker.centre, body.position) - radiusOf(body) > search.seeker.radius ||
                  search.layer == CHARTED_ARMIES && armyOf(badges[slot]) != search.seeker.army;
    return inRange && !spared && among(nationOf(body), search.enemies);
}

// Reports whether the block holds any target.
bool searchBlock(inout Search search, ivec2 block, inout Find best) {
    bool found = false;
    uint end = search.layer == CHARTED_UNITS ? grid.crowdTiers : grid.tiers;
    for (uint t = search.layer == CHARTED_BUILDINGS ? grid.crowdTiers : 0u; t < end; t++) {
        if (!pays(search, BLOCK_COST)) break;
        Query query = queryOf(tiers[t], block << BLOCK_BITS, (block + 1 << BLOCK_BITS) - 1);
        int y = query.low.y;
        do {
            Band band = bandOf(query, y, search.fuel);
            for (uint i = 0u; i < band.count; i++) {
                uint index = bodyIn(query, band, i), slot = bodySlots[index];
                Body body = bodies[index];
                if (!isTarget(search, body, slot, t >= grid.crowdTiers)) continue;
                int distance = roughDistance(search.point, body.position);
                if (distance < best.distance || distance == best.distance && slot < best.slot) best = Find(slot, distance, body.position);
                found = true;
            }
        } while ((y += BAND_ROWS) <= query.high.y);
    }
    return found;
}

// To within a block, since it takes the first in each district that holds a target.
Find nearestToPoint(inout Search search) {
    Find best = NOBODY;
    ivec2 low = max(search.seeker.position - search.farthest, 0) >> DISTRICT_BITS, high = search.seeker.position + search.farthest >> DISTRICT_BITS;
    ivec2 district, block;
    uint districtKey = 0u;
    do {
        if (!nextCell(search, low, high, DISTRICT_BITS, best.distance, districtKey, district)) break;
        ivec2 first = district * BLOCKS_A_SIDE;
        uint blockKey = 0u;
        bool seeking;
        do {
            seeking = nextCell(search, first, first + BLOCKS_A_SIDE - 1, BLOCK_BITS, best.distance, blockKey, block);
            if (seeking) seeking = !searchBlock(search, block, best);
        } while (seeking);
    } while (true);
    return best;
}

ivec2 pointBehind(Seeker seeker, Find nearest, int spread, uint random) {
    ivec2 away = directionOf(nearest.position - seeker.position);
    int depth = clamp(seeker.range - nearest.distance, 0, spread);
    int deeper = int(scaledBy(uint(depth), random & 0xFFFFu)), aside = int(scaledBy(uint(2 * spread), random >> 16)) - spread;
    return nearest.position + along(away, deeper) + along(rightOf(away), aside);
}

// Where to look when the nearest is hidden: over its turns, it tries all of its range.
ivec2 pointAnywhere(Seeker seeker, uint random) { return seeker.position + scatterOf(seeker.range, random); }

Find unlessHidden(Find find, Seeker seeker, Badge badge, Weapon weapon) {
    bool found = find.slot != NONE;
    int stature = statsOf(badges[found ? find.slot : seeker.slot]).stature;
    if (isHidden(weapon, seeker.position, statsOf(badge), found ? find.position : seeker.position, stature)) return NOBODY;
    return find;
}

int widestIn(uint layer) {
    int unit = tiers[max(grid.crowdTiers, 1u) - 1u].radius;
    return layer == CHARTED_UNITS ? unit : max(unit, tiers[grid.tiers - 1u].radius);
}

uint layerInPreference(uint rank, Weapon weapon) {
    return rank == 0u ? CHARTED_ARMIES : rank == 1u ? weapon.prefers : CHARTED_UNITS + CHARTED_BUILDINGS - weapon.prefers;
}

void main() {
    if (invocation() >= roll[0].count) return;
    Seeker seeker = seekers[invocation()];
    Badge badge = badges[seeker.slot];
    Weapon weapon = weapons[statsRowOf(badge)];
    int farthest = rangeAfter(seeker.range, arsenal.hilly != 0u ? OUT_OF_RANGE : 0);
    Search search = Search(seeker, heightAt(seeker.position), weapon.leastRange, 0, enemiesOf(badge), 0u, seeker.position, 0u);

    Find nearest = NOBODY;
    uint rank = seeker.army == NONE ? 1u : 0u, hiddenLayer = NONE;
    do {
        search.layer = layerInPreference(rank, weapon);
        search.point = search.layer == CHARTED_BUILDINGS ? seeker.centre : seeker.position;
        search.farthest = farthest + widestIn(search.layer);
        // Each has fuel of its own, so that a fruitless search does not starve the next.
        search.fuel = SEEKING_FUEL;
        if (among(search.layer, seeker.layers)) nearest = nearestToPoint(search);
        if (nearest.slot != NONE && hiddenLayer == NONE) hiddenLayer = search.layer;
        nearest = unlessHidden(nearest, seeker, badge, weapon);
    } while (nearest.slot == NONE && search.layer != seeker.heldLayer && ++rank < CHART_LAYERS);

    uint random = randomOf(badge.id, FOR_MISSILES + TO_SPREAD);
    if (nearest.slot == NONE) {
        if (hiddenLayer == NONE || hiddenLayer == seeker.heldLayer) return;
        search.layer = hiddenLayer;
        search.farthest = farthest + widestIn(hiddenLayer);
        search.point = pointAnywhere(seeker, random);
    } else {
        // It stays with a target that it might have picked now, so that wounds add up to deaths.
        if (search.layer == seeker.heldLayer && seeker.heldGap <= nearest.distance + 2 * weapon.spread) return;
        // A breach opens soonest if all shoot at its middle.
        bool breaching = search.layer == CHARTED_BUILDINGS && seeker.radius != OUT_OF_RANGE;
        if (!breaching) search.point = pointBehind(seeker, nearest, weapon.spread, random);
    }
    search.fuel = SEEKING_FUEL;
    uint target = unlessHidden(nearestToPoint(search), seeker, badge, weapon).slot;
    if (target == NONE) target = nearest.slot;
    if (target != NONE) shooterAims[seeker.slot] = Aim(1u, badge.id, target, badges[target].id);
}
