// Reads the ground through its tile table.
#include "base/arithmetic.glsl"
#include "ground/records.glsl"

uniform Ground { GroundShape ground; };
readonly buffer GroundTiles { uint groundTiles[]; };
readonly buffer GroundCells { Cell groundCells[]; };

// For lengths from 0 to 2^26.
int inCells(int span) { return int(highProduct(uint(span), ground.cellFactor) >> ground.cellShift); }

ivec2 cellOf(ivec2 position) { return ivec2(inCells(position.x), inCells(position.y)); }

ivec2 centreOf(ivec2 cell) { return cell * ground.cell + (ground.cell >> 1); }

bool onMap(ivec2 tile) { return uint(tile.x) < uint(ground.tiles.x) && uint(tile.y) < uint(ground.tiles.y); }

// Where a tile's cells start in the pool.
uint firstCellOf(ivec2 tile) { return groundTiles[tile.y * ground.tiles.x + tile.x] << 2 * TILE_BITS; }

// Cells off the map are blocked.
Cell cellAt(ivec2 cell) {
    if (!onMap(cell >> TILE_BITS)) return Cell(0u, 0u);
    ivec2 inTile = cell & (TILE_SIDE - 1);
    return groundCells[firstCellOf(cell >> TILE_BITS) + uint(inTile.y * TILE_SIDE + inTile.x)];
}

// The radius of the widest body that can stand somewhere in the cell.
uint clearanceOf(Cell cell) { return cell.facts >> CLEARANCE_SHIFT & 255u; }

uint costOf(Cell cell, uint gauge) { return cell.facts >> COST_SHIFT & 255u; }

// No wall lies fewer than this many cells away on both axes. The map's edge does not count.
int roomOf(Cell cell) { return int(cell.facts >> ROOM_SHIFT & 15u); }

uint clearanceIn(uint gauge) { return gauge & (1u << MOVER_SHIFT) - 1u; }

bool admits(Cell cell, uint gauge) { return clearanceOf(cell) >= clearanceIn(gauge); }

bool admits(ivec2 cell, uint gauge) { return admits(cellAt(cell), gauge); }

// The share of its speed that the ground leaves a walker, in 256ths.
int paceAt(ivec2 position, uint gauge) {
    return reciprocal(int(max(costOf(cellAt(cellOf(position)), gauge), 1u))) + 2048 >> 12;
}
