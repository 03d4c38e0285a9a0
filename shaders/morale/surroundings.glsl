// What a unit makes of those around it, from the last round's coarse tables.
#include "combat/bearing.glsl"
#include "morale/records.glsl"

uniform Params { SwayParams params; };
readonly buffer Banners { uint banners[]; };
readonly buffer Throngs { Throng throngs[]; };

const int WHOLE_SHARE = 1 << SHARE_BITS;
const int ONE_HEAD = 256; // in a weighted count

uint bannerIndexOf(ivec2 position) {
    uvec2 cell = uvec2(position >> BANNER_SHIFT);
    return cell.x + cell.y * params.bannerStride & params.bannerMask;
}

// Cells count from one before the map's edge, which those near it weigh too.
uint throngIndexOf(ivec2 cell, uint nation) {
    return uint(cell.x + 1) + uint(cell.y + 1) * params.throngStride + nation * params.nationStride & params.throngMask;
}

struct Heads {
    int steady;
    int routed;
    int fallen;
};

ivec3 countsIn(ivec2 cell, uint nation) {
    Throng throng = throngs[throngIndexOf(cell, nation)];
    return ivec3(throng.steady, throng.routed, throng.fallen);
}

// Those of a set of nations, which may not be empty, in the four nearest cells. Each is weighed by
// how near it is, so that the cells' edges do not show.
Heads headsNear(ivec2 position, uint nationSet) {
    const int MOST = 4095;
    ivec2 corner = position + params.shift - (1 << THRONG_SHIFT - 1), cell = corner >> THRONG_SHIFT;
    ivec2 far = (corner - (cell << THRONG_SHIFT) >> THRONG_SHIFT - 5) + 1 >> 1, near = 16 - far;
    ivec3 sum = ivec3(0);
    do {
        uint nation = uint(findLSB(nationSet));
        ivec3 north = min(countsIn(cell, nation), MOST) * near.x + min(countsIn(cell + ivec2(1, 0), nation), MOST) * far.x;
        ivec3 south = min(countsIn(cell + ivec2(0, 1), nation), MOST) * near.x + min(countsIn(cell + 1, nation), MOST) * far.x;
        sum = min(sum + north * near.y + south * far.y, MOST * ONE_HEAD);
        nationSet &= nationSet - 1u;
    } while (nationSet != 0u);
    return Heads(sum.x, sum.y, sum.z);
}

// Of a whole that is below 2^22.
int shareOf(int part, int whole) { return int(quotient(uint(part) << SHARE_BITS, uint(max(whole, 1)))); }

// What it sees along eight spokes. They are turned and stretched at random, so that over a few
// seconds no direction is favoured and no thin line is missed.
struct Outlook {
    ivec2 away;    // from the enemy
    bool enemies;  // it sees some
    int pincers;   // pairs of opposite spokes that both cross ground which only the enemy holds
};

const int SPOKE_START = 3000;
const int SPOKE_STEP = 8192;
const int SPOKE_STEPS = 3;

// Reports whether the way is cut.
bool lookAlong(ivec2 from, ivec2 direction, int start, uint own, uint enemies, inout Outlook outlook) {
    bool cut = false;
    for (int i = 0; i < SPOKE_STEPS; i++) {
        ivec2 point = from + along(direction, start + i * SPOKE_STEP), onMap = clamp(point, ivec2(0), params.mapSize - 1);
        uint present = banners[bannerIndexOf(onMap + params.shift)];
        bool hostile = point == onMap && (present & enemies) != 0u;
        outlook.away -= hostile ? direction * (SPOKE_STEPS - i) : ivec2(0);
        outlook.enemies = outlook.enemies || hostile;
        cut = cut || hostile && (present & own) == 0u;
    }
    return cut;
}

Outlook outlookFrom(ivec2 position, uint nation, uint enemies, uint random) {
    Outlook outlook = Outlook(ivec2(0), false, 0);
    ivec2 direction = roughDirection(unpackPair(random) >> 1 | 1);
    int start = SPOKE_START + int(scramble(random) & uint(SPOKE_STEP - 1)), pairs = 0;
    do {
        bool ahead = lookAlong(position, direction, start, 1u << nation, enemies, outlook);
        bool behind = lookAlong(position, -direction, start, 1u << nation, enemies, outlook);
        outlook.pincers += int(ahead && behind);
        direction = eighthRightOf(direction);
    } while (++pairs < 4);
    return outlook;
}
