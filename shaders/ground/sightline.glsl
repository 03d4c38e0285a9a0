// Lines of sight over the ground.
#include "ground/ground.glsl"

const int FINE_BITS = 12; // a line is traced in these fractions of a cell
const int SHORT_STRIDE = 3 << (FINE_BITS - 2);
const int MAX_STRIDES = 160;
const int SHORT_WALK = 8; // cells; no ground is worth going round on a shorter one
// A straight walk may cost this much more than the best ground near it would: three plain cells.
const int TOLERANCE = 3 * int(PLAIN_COST) << FINE_BITS;

ivec2 fineOf(ivec2 position) {
    ivec2 cell = cellOf(position);
    return (cell << FINE_BITS) + cellOf((position - cell * ground.cell) << FINE_BITS);
}

// How much dearer a cell is than ground that may be worth a detour on a walk of so many cells.
// A road repays going aside by up to a sixth of the walk, and no ground more than half.
int excessOf(Cell cell, uint entry, uint gauge, int walk) {
    uint cost = costOf(cell, gauge);
    int tilesAway = cost == (entry >> LEAST_SHIFT & 255u) ? int(entry >> LURE_SHIFT) : 0;
    int cheaper = max(evennessOf(cell), (tilesAway - 1) * TILE_SIDE);
    bool lured = walk > SHORT_WALK && cheaper * (cost > PLAIN_COST ? 2 : 6) < walk;
    return lured ? max(int(cost) - int(byteOf(ground.leastCosts, moverIn(gauge))), 0) : 0;
}

bool letsBy(Cell cell, uint gauge, bool walking) { return walking ? clearanceOf(cell) >= clearanceIn(gauge) : roomOf(cell) > 0; }

// Whether every cell on the line, but the first, lets a walker or a blow by. It strides as far as
// the ground is known to stay the same. A line that needs more than MAX_STRIDES counts as blocked.
bool traced(ivec2 from, ivec2 to, uint gauge, bool walking) {
    ivec2 at = fineOf(from);
    Ray line = rayOf(fineOf(to) - at);
    int margin = 1 + int((clearanceIn(gauge) + CLEARANCE_PER_CELL - 1u) >> 4);
    int walk = line.span >> FINE_BITS, loss = 0;
    uint layer = walking ? layerOf(gauge) : 0u, entry;
    Cell cell = cellIn(layer, at >> FINE_BITS, entry);
    for (int i = 0; i < MAX_STRIDES; i++) {
        int safe = ((walking ? evennessOf(cell) : roomOf(cell)) - margin) << FINE_BITS;
        int stride = min(max(safe, SHORT_STRIDE), line.span);
        if (walking) loss += excessOf(cell, entry, gauge, walk) * stride;
        if (loss > TOLERANCE || line.span <= max(safe, 0)) return loss <= TOLERANCE;
        ivec2 was = at >> FINE_BITS;
        at += along(line.direction, stride);
        line.span -= stride;
        ivec2 now = at >> FINE_BITS;
        cell = cellIn(layer, now, entry);
        if (safe > 0 || now == was) continue;
        if (!letsBy(cell, gauge, walking)) return false;
        if (now.x == was.x || now.y == was.y) continue;
        if (!letsBy(cellIn(layer, ivec2(now.x, was.y)), gauge, walking)) return false;
        if (!letsBy(cellIn(layer, ivec2(was.x, now.y)), gauge, walking)) return false;
    }
    return false;
}

// Whether a walker can go straight, and no route would be much quicker.
bool sees(ivec2 from, ivec2 to, uint gauge) { return ALL_CLEAR || (ground.uneven >> moverIn(gauge) & 1u) == 0u || traced(from, to, gauge, true); }

// Whether no wall would stop a blow.
bool inView(ivec2 from, ivec2 to) { return ALL_CLEAR || ground.walled == 0u || traced(from, to, 1u, false); }
