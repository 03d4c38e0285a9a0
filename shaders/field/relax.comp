// Spreads distances across the picked pages. Reads a page, its rim and the cost and crowding of its ground;
// writes the page, and whether it may still improve. A workgroup is a page, and an invocation some rows.
//
// The rows march together east, west, south and north. A cell is reached from the three behind it,
// so one march carries a front across the page at any angle within 45 degrees of its own.
//
// A GPU wants a whole warp. The software driver pays most for shared memory and barriers, and four
// rows to a lane spare it most of both. The result is the same.
#ifdef SOFTWARE
#define LANES 8
#else
#define LANES 32
#endif
#include "base/invocation.glsl"
#include "field/pages.glsl"

readonly buffer Picks { uint picks[]; };
readonly buffer PageKeys { uint pageKeys[]; };
readonly buffer PageGauges { uint pageGauges[]; };
readonly buffer Crowding { uint crowding[]; };
buffer WorkingFields { uint workingFields[]; };
writeonly buffer SolvedFields { uint solvedFields[]; };
writeonly buffer DirtyPages { uint dirtyPages[]; };

const int ROWS = TILE_SIDE / LANES;

shared uint levels[PAGE_WORDS];
shared uint findings;

// On plain, open ground every way is straight, so one march in each direction is enough.
const uint IMPROVED = 1u, UNEVEN = 2u, REACHED = 4u, MISSED = 8u;

// Ground that is all crowd would cost this many times more again. A jam covers about three quarters.
const uint CROWD_PENALTY = 5u;

const uint ROOT_TWO = 5793u; // in 4,096ths, as are the next two
const uint HALF_ROOT_TWO = 2896u;
const uint QUARTIC = 703u;

// The level of a cell that costs `across` to cross, when a flat front passes through the cell
// behind it and the lower of the two beside that one: behind + sqrt(across^2 - lead^2).
// The root is a polynomial that is exact along the axes and the diagonals.
uint arrival(uint behind, uint beside, uint across) {
    if (behind == BLOCKED || min(behind, beside) >= UNREACHED) return UNREACHED;
    uint lead = behind - min(behind, beside);
    if (lead >= across * HALF_ROOT_TWO >> 12) return beside + (across * ROOT_TWO >> 12);
    uint sine = lead * uint(reciprocal(int(across >> 1))) >> 13;
    uint square = sine * sine >> 12;
    return behind + (across * (4096u - (square >> 1) - (QUARTIC * (square * square >> 12) >> 12)) >> 12);
}

// What a march knows of its page.
struct Page {
    uint firstCell, firstBlock;
    uvec4 costs;
};

// Returns the level of a cell, once it has been offered the front from behind it.
uint relaxed(Page page, ivec2 cell, uint crowded, uint behind, uint beside, inout uint found) {
    uint word = wordOf(0u, cell), level = levels[word];
    if (level == BLOCKED) {
        found |= UNEVEN;
        return level;
    }
    uint cost = costAmong(page.costs, terrainOf(groundCells[page.firstCell + uint(cell.y * TILE_SIDE + cell.x)]));
    if (cost != PLAIN_COST || crowded != 0u) found |= UNEVEN;
    uint offer = arrival(behind, beside, cost * (DISTANCE_PER_COST + (crowded * CROWD_PENALTY >> 2)));
    if (offer < level) {
        if (level - offer > NEGLIGIBLE) found |= level == UNREACHED ? IMPROVED | REACHED : IMPROVED;
        levels[word] = level = offer;
    }
    if (level == UNREACHED) found |= MISSED;
    return level;
}

// Returns what this invocation found in its rows.
uint march(Page page, ivec2 forward) {
    ivec2 sideways = abs(forward.yx);
    ivec2 cell = sideways * ROWS * int(lane()) - min(forward, 0) * (TILE_SIDE - 1);
    int aside = sideways.y * PAGE_SIDE + sideways.x;
    uint behind[ROWS + 1];
    for (int row = 0; row < ROWS; row++) behind[row] = levels[int(wordOf(0u, cell - forward)) + row * aside];
    uint found = 0u;
    int steps = 0;
    do {
        int last = int(wordOf(0u, cell - forward));
        uint before = levels[last - aside];
        behind[ROWS] = levels[last + ROWS * aside];
        uint crowded;
        for (int row = 0; row < ROWS; row++) {
            ivec2 here = cell + row * sideways;
            if ((row & 1) == 0) crowded = crowding[page.firstBlock + uint((here.y >> 1) * 16 + (here.x >> 1))]; // two rows share a block
            uint own = behind[row];
            behind[row] = relaxed(page, here, crowded, own, min(before, behind[row + 1]), found);
            before = own;
        }
        cell += forward;
        meet();
    } while (++steps < TILE_SIDE);
    return found;
}

void main() {
    uint page = picks[workgroup()];
    if (page == NONE) return;
    for (uint i = lane(); i < PAGE_WORDS; i += uint(LANES)) levels[i] = workingFields[page * PAGE_WORDS + i];
    if (lane() == 0u) findings = 0u;
    meet();

    Page known = Page(firstCellOf(tileOfKey(pageKeys[page])), page * CROWDING_WORDS, costsOf(pageGauges[page] & ~LIVE_PAGE));
    uint found = 0u;
    int marches = 0;
    do {
        int sense = 1 - 2 * (marches & 1);
        // Only what the last march misses counts.
        found = found & ~MISSED | march(known, marches < 2 ? ivec2(sense, 0) : ivec2(0, sense));
    } while (++marches < 4);
    atomicOr(findings, found);
    meet();

    bool live = (pageGauges[page] & LIVE_PAGE) != 0u;
    for (uint i = lane(); i < PAGE_WORDS; i += uint(LANES)) {
        uint level = levels[i];
        workingFields[page * PAGE_WORDS + i] = level;
        if (live) solvedFields[page * PAGE_WORDS + i] = level;
    }
    bool dirty = (findings & IMPROVED) != 0u && (findings & UNEVEN) != 0u;
    bool urgent = live && (findings & (REACHED | MISSED)) == (REACHED | MISSED);
    if (lane() == 0u) dirtyPages[page] = !dirty ? 0u : urgent ? DIRTY | URGENT : DIRTY;
}
