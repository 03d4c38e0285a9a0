// Measures how much of the ground under a field is taken by units that are held up, so that the
// field can lead round a jam. Reads the neighbour grid; writes the crowding of the pages that start
// a solve. An invocation is a block of cells.
#include "base/invocation.glsl"
#include "field/pages.glsl"
#include "grid/query.glsl"

uniform Params { ListParams params; };
readonly buffer PageStarts { PageStart pageStarts[]; };
buffer Crowding { uint crowding[]; };

// The share of a square that held-up bodies cover, in 256ths.
uint coverOf(ivec2 centre, int halfSide) {
    uint area = 0u, fuel = WALK_FUEL, t = 0u;
    do {
        Query query = queryOf(tiers[t], centre - halfSide, centre + halfSide);
        int y = query.low.y;
        do {
            Row row = affordable(rowOf(query, y), fuel);
            uint i = 0u;
            if (row.count > 0u) do {
                Body body = bodies[bodyIn(query, row, i)];
                uint radius = uint(min(radiusOf(body), halfSide)) >> 4;
                if ((body.traits & HELD_UP) != 0u && widest(body.position - centre) < halfSide) area += radius * radius;
            } while (++i < row.count);
        } while (++y <= query.high.y);
    } while (++t < grid.crowdTiers);
    uint square = uint((halfSide >> 4) * (halfSide >> 4));
    return quotient(min(area, square) * 201u, square); // a quarter of pi
}

void main() {
    uint entry = invocation() / CROWDING_WORDS, block = invocation() & (CROWDING_WORDS - 1u);
    if (entry >= params.count) return;
    PageStart start = pageStarts[entry];
    ivec2 middle = tileOfKey(start.key) * TILE_SIDE + 2 * ivec2(block & 15u, block >> 4) + 1;
    uint cover = coverOf(middle * ground.cell, int(clearanceIn(start.gauge)) * ground.cell >> 3);
    // A jam counts only as it lasts, or the crowd would swing from one way to the other and back.
    uint word = start.page * CROWDING_WORDS + block;
    crowding[word] = (start.flags & FRESH_PAGE) != 0u ? 0u : (5u * crowding[word] + 3u * cover) >> 3;
}
