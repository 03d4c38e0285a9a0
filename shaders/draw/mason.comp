// Cuts the walls and obstacles of some tiles into boxes: runs of cells, with the rows below that have
// the same run. Reads the ground; writes the boxes. A workgroup is a tile, and an invocation a row.
#define LANES 32
#include "base/invocation.glsl"
#include "draw/boxes.glsl"
#include "draw/records.glsl"
#include "ground/ground.glsl"

uniform Params { SurveyParams params; };
writeonly buffer Boxes { Box boxes[]; };
buffer BoxCount { Roll boxCount[]; };

shared uvec2 rows[TILE_SIDE]; // a bit for each cell of wall, and of obstacle

// Open ground says how far it goes on. A building has a model.
uvec2 scanned(ivec2 first) {
    uvec2 row = uvec2(0u);
    ivec2 last = cellOf(ground.size - 1);
    for (int x = 0; x < TILE_SIDE && first.x + x <= last.x && first.y <= last.y;) {
        Cell cell = cellAt(first + ivec2(x, 0));
        if (roomOf(cell) == 0 && (cell.facts & BUILT) == 0u) row |= ((cell.facts & OBSTACLE) == 0u ? uvec2(1u, 0u) : uvec2(0u, 1u)) << x;
        x += max(roomOf(cell), 1);
    }
    return row;
}

bool hasRun(int y, int kind, uint run) { return y >= 0 && y < TILE_SIDE && (rows[y & TILE_SIDE - 1][kind] & (run | run << 1 | run >> 1)) == run; }

void emit(ivec2 cell, ivec2 cells, int kind) {
    uint place = atomicAdd(boxCount[0].count, 1u);
    if (place >= MOST_BOXES) return;
    ivec2 corner = cell * ground.cell;
    boxes[place] = Box(corner, min(cells * ground.cell, ground.size - corner) * ivec2(1 - 2 * kind, 1));
    atomicMax(boxCount[0].groups.x, place / BOX_LANES + 1u);
}

void emitInPieces(ivec2 first, ivec2 end, int kind) {
    int mask = params.longest - 1;
    for (int y = first.y; y < end.y; y = (y | mask) + 1) {
        for (int x = first.x; x < end.x; x = (x | mask) + 1) emit(ivec2(x, y), min((ivec2(x, y) | mask) + 1, end) - ivec2(x, y), kind);
    }
}

void main() {
    ivec2 tile = params.first + ivec2(workgroup() % uint(params.tiles.x), workgroup() / uint(params.tiles.x));
    int y = int(lane());
    rows[y] = scanned(tile * TILE_SIDE + ivec2(0, y));
    meet();
    for (int kind = 0; kind < 2; kind++) {
        for (uint left = rows[y][kind]; left != 0u;) {
            uint run = left & ~(left + (left & -left));
            left &= ~run;
            if (hasRun(y - 1, kind, run)) continue;
            int depth = 1;
            while (hasRun(y + depth, kind, run)) depth++;
            ivec2 first = tile * TILE_SIDE + ivec2(findLSB(run), y);
            emitInPieces(first, first + ivec2(bitCount(run), depth), kind);
        }
    }
}
