// Walks the bodies that may lie in a box, a row of cells at a time. Far cells that wrap onto the
// same entries come too, so a reader checks each body's distance.
#include "grid/cells.glsl"

readonly buffer Starts { uint starts[]; };
readonly buffer Bodies { Body bodies[]; };
readonly buffer BodySlots { uint bodySlots[]; };

// Mesa's software driver silently ends all loops after 65,535 iterations in 8 invocations.
// So a walk has fuel, and skips whole any row that it cannot pay for.
const uint WALK_FUEL = 5000u;
const uint FULL_ROW = 1000u;

struct Query {
    Tier tier;
    ivec2 low;
    ivec2 high;
    uvec2 extent; // the tier's first body, and the one after its last
};

struct Row {
    uint first;
    uint count;
};

uint bodyCount() { return starts[grid.cells]; }

// The bodies of buildings follow these.
uint crowdCount() { return starts[grid.crowdCells]; }

Query queryOf(Tier tier, ivec2 low, ivec2 high) {
    uvec2 extent = uvec2(starts[tier.firstCell], starts[tier.firstCell + tier.cellMask + 1u]);
    return Query(tier, gridCellOf(tier, low), gridCellOf(tier, high), extent);
}

Row rowOf(Query query, int y) {
    uint west = indexOf(query.tier, ivec2(query.low.x, y)), east = indexOf(query.tier, ivec2(query.high.x, y));
    uint first = starts[west];
    return Row(first, starts[east + 1u] - first + (east < west ? query.extent.y - query.extent.x : 0u));
}

// The row, paid for; or an empty one.
Row affordable(Row row, inout uint fuel) {
    if (row.count > min(fuel, FULL_ROW)) row.count = 0u;
    fuel -= row.count;
    return row;
}

uint bodyIn(Query query, Row row, uint i) {
    uint index = row.first + i;
    return index >= query.extent.y ? index - query.extent.y + query.extent.x : index;
}

// Three rows as one run. Lanes whose rows differ in length waste less time on that than on each in turn.
const int BAND_ROWS = 3;

struct Band {
    uvec3 offsets; // from a place in the band to a body, for each row
    uvec2 ends;    // of the first two rows
    uint count;
    bool overFull; // a row was left out
};

Band bandOf(Query query, int y, inout uint fuel) {
    Row a = rowOf(query, y), b = rowOf(query, y + 1), c = rowOf(query, y + 2);
    b.count = y + 1 <= query.high.y ? b.count : 0u;
    c.count = y + 2 <= query.high.y ? c.count : 0u;
    uint wanted = a.count + b.count + c.count;
    uint first = affordable(a, fuel).count, second = first + affordable(b, fuel).count, count = second + affordable(c, fuel).count;
    return Band(uvec3(a.first, b.first - first, c.first - second), uvec2(first, second), count, count != wanted);
}

uint bodyIn(Query query, Band band, uint i) {
    return bodyIn(query, Row(i < band.ends.x ? band.offsets.x : i < band.ends.y ? band.offsets.y : band.offsets.z, 0u), i);
}
