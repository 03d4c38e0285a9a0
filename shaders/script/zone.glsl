// Tests points and steps against the outline of a zone.
#include "script/records.glsl"

readonly buffer ZoneCorners { ivec2 zoneCorners[]; };

// 1 when the way from a through b to c bends right, -1 when left and 0 when they are in line.
int bendOf(ivec2 a, ivec2 b, ivec2 c) {
    ivec2 high, low;
    imulExtended(b - a, (c - a).yx, high, low);
    if (high.x != high.y) return high.x > high.y ? 1 : -1;
    return int(uint(low.x) > uint(low.y)) - int(uint(low.x) < uint(low.y));
}

// Whether a step ends in the zone or cuts an edge of it, so that no zone is too thin to be felt.
bool touchesZone(Watch watch, ivec2 from, ivec2 to) {
    if (any(lessThan(max(from, to), watch.low)) || any(greaterThan(min(from, to), watch.high))) return false;
    int winding = 0;
    bool cut = false;
    ivec2 a = zoneCorners[watch.firstCorner + watch.corners - 1u];
    for (uint i = 0u; i < watch.corners; i++) {
        ivec2 b = zoneCorners[watch.firstCorner + i];
        int side = bendOf(a, b, to);
        winding += int(a.y <= to.y && b.y > to.y && side > 0) - int(a.y > to.y && b.y <= to.y && side < 0);
        cut = cut || side != bendOf(a, b, from) && bendOf(from, to, a) != bendOf(from, to, b);
        a = b;
    }
    return cut || winding != 0;
}
