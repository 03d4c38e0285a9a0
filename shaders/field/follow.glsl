// Reads solved flow fields.
#include "field/pages.glsl"

readonly buffer SolvedFields { uint solvedFields[]; };

// A field at a cell.
struct Slope {
    uint level;     // UNREACHED or more when the field does not lead from here
    ivec2 downhill; // of any length; zero at the goal
    ivec2 next;     // the lowest neighbour's offset
};

// How much lower the lower of two opposite neighbours lies, signed towards it.
int fall(uint here, uint before, uint after) {
    uint lower = min(before, after);
    int drop = lower < here ? int(min(here - lower, 1u << 20)) : 0;
    return before < after ? -drop : drop;
}

// A front that cuts a corner of slower ground can leave a cell lower than all four beside it. The way
// on is back over that corner. A crowd makes such pits too, but those are gone by the next solve.
Slope outOfPit(ivec2 cell, int word) {
    uint here = solvedFields[word], lowest = here;
    Slope slope = Slope(here, ivec2(0), ivec2(0));
    int i = 0;
    do {
        ivec2 corner = ivec2(i & 1, i >> 1) * 2 - 1;
        int row = word + corner.y * PAGE_SIDE;
        ivec2 way = corner * ivec2(solvedFields[word + corner.x] < UNREACHED, solvedFields[row] < UNREACHED);
        uint level = solvedFields[row + corner.x];
        if (level < lowest && way != ivec2(0)) {
            lowest = level;
            slope = Slope(here, way * int(DISTANCE_PER_COST), corner);
        }
    } while (++i < 4);
    ivec2 beside = cell + (slope.downhill.x != 0 ? ivec2(slope.next.x, 0) : ivec2(0, slope.next.y));
    return terrainOf(cellAt(beside)) != terrainOf(cellAt(cell)) ? slope : Slope(here, ivec2(0), ivec2(0));
}

Slope slopeAt(uint field, ivec2 cell) {
    uint page = pageOf(field, cell >> TILE_BITS);
    if (page == NONE) return Slope(UNREACHED, ivec2(0), ivec2(0));
    int word = int(wordOf(page, cell & (TILE_SIDE - 1)));
    uint here = solvedFields[word];
    uint west = solvedFields[word - 1], east = solvedFields[word + 1];
    uint north = solvedFields[word - PAGE_SIDE], south = solvedFields[word + PAGE_SIDE];
    ivec2 downhill = ivec2(fall(here, west, east), fall(here, north, south));
    if (downhill == ivec2(0) && here != 0u && here < UNREACHED) return outOfPit(cell, word);
    ivec2 next = sign(downhill);
    // A wall's corner lies between two lower neighbours: go by the steeper one alone.
    if (solvedFields[word + next.y * PAGE_SIDE + next.x] >= min(here, UNREACHED)) {
        ivec2 axis = abs(downhill.x) >= abs(downhill.y) ? ivec2(1, 0) : ivec2(0, 1);
        downhill *= axis;
        next *= axis;
    }
    // A walker pressed into a cell too tight for it is led out by the neighbours.
    uint level = here == BLOCKED ? min(min(west, east), min(north, south)) : here;
    return Slope(level, downhill, next);
}
