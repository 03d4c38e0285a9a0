// Makes the doorsteps of buildings the goals of the fields that lead to them. Reads the buildings and
// the ground; writes their levels, and marks their pages. An invocation is a doorstep of a slot of a range.
#include "base/invocation.glsl"
#include "building/assault.glsl"
#include "building/cells.glsl"
#include "field/pages.glsl"

uniform Params { TownParams params; };
readonly buffer Sowings { Sowing sowings[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Crowding { uint crowding[]; };
buffer WorkingFields { uint workingFields[]; };
buffer DirtyPages { uint dirtyPages[]; };

const int OWN_STEPS = 4; // of half a cell, which leave any cell that an outline touches
// A doorstep seems this many millimetres farther for each 256th of it that is taken, which sends newcomers round to a free one.
const int DETOUR_PER_CROWDING = 400;

uint levelAt(uint page, ivec2 inTile) {
    int taken = int(crowding[page * CROWDING_WORDS + uint((inTile.y >> 1) * (TILE_SIDE >> 1) + (inTile.x >> 1))]);
    return uint(inCells(taken * DETOUR_PER_CROWDING * int(PLAIN_COST))) * DISTANCE_PER_COST;
}

bool isQuarry(Badge badge, Motion body, Kind kind, Sowing sowing) {
    if (sowing.by == OF_ARMY) return armyOf(badge) == sowing.which;
    if (sowing.by == OF_UNIT) return badge.id == sowing.which;
    if (sowing.by == OF_BUILDINGS) return among(nationOf(badge), sowing.which);
    return sowing.by >= OF_BREACH && among(nationOf(badge), sowing.which) && isOrderedDown(assaultOf(sowing.by - OF_BREACH), badge, body, kind);
}

bool isOnMap(ivec2 point) { return min(point.x, point.y) >= 0 && point.x < ground.size.x && point.y < ground.size.y; }

// Steps out from a building until a walker has room, unless something else is in the way.
void sowFrom(ivec2 at, ivec2 stride, Sowing sowing) {
    for (uint gone = 0u; gone <= clearanceIn(sowing.gauge) + CLEARANCE_PER_CELL; gone += CLEARANCE_PER_CELL >> 1, at += stride) {
        ivec2 cell = cellOf(max(at, 0));
        if (!isOnMap(at) || isWalled(cell)) return;
        if (!admits(cell, sowing.gauge)) continue;
        uint page = pageOf(sowing.field, cell >> TILE_BITS);
        if (page == NONE) return;
        atomicMin(workingFields[wordOf(page, cell & (TILE_SIDE - 1))], levelAt(page, cell & (TILE_SIDE - 1)));
        atomicOr(dirtyPages[page], DIRTY);
        return;
    }
}

void main() {
    uint index = invocation() / DOORSTEPS, doorstep = invocation() - index * DOORSTEPS, slot = params.first + index;
    if (index >= params.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    if (!isBuilding(kind)) return;
    Motion body = motions[slot];

    // Each side in turn is the front of a building that is turned that way.
    uint side = doorstep & 3u;
    Motion turned = Motion(body.position, 0u, body.heading + (side << DIRECTION_BITS) & 0xFFFFu);
    ivec2 halves = (side & 1u) == 0u ? unpackPair(kind.footprint) : unpackPair(kind.footprint).yx;
    int aside = int(uint(halves.y) * (2u * (doorstep >> 2) + 1u) / DOORSTEPS_A_SIDE) - halves.y;
    ivec2 at = pointBy(turned, ivec2(halves.x, aside)), stride = along(frontOf(turned), ground.cell >> 1);
    for (int i = 0; i < OWN_STEPS && isOnMap(at) && coversCell(body, kind, cellOf(at)); i++) at += stride;

    for (uint i = 0u; i < params.sowings; i++) {
        if (isQuarry(badge, body, kind, sowings[i])) sowFrom(at, stride, sowings[i]);
    }
}
