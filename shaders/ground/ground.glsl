// Reads the ground through its tile table.
#include "base/arithmetic.glsl"
#include "ground/records.glsl"

uniform Ground { GroundShape ground; };
readonly buffer GroundTiles { uint groundTiles[]; };
readonly buffer GroundCells { Cell groundCells[]; };

#ifdef NOTHING_TO_GO_ROUND
const bool ALL_CLEAR = true;
#else
const bool ALL_CLEAR = false;
#endif

// For lengths from 0 to 2^26.
int inCells(int span) { return int(highProduct(uint(span), ground.cellFactor) >> ground.cellShift); }

ivec2 cellOf(ivec2 position) { return ivec2(inCells(position.x), inCells(position.y)); }

ivec2 centreOf(ivec2 cell) { return cell * ground.cell + (ground.cell >> 1); }

bool onMap(ivec2 tile) { return uint(tile.x) < uint(ground.tiles.x) && uint(tile.y) < uint(ground.tiles.y); }

uint clearanceIn(uint gauge) { return gauge & (1u << MOVER_SHIFT) - 1u; }

uint moverIn(uint gauge) { return gauge >> MOVER_SHIFT; }

uint byteOf(uint word, uint index) { return word >> (index << 3) & 255u; }

uint layerOf(uint gauge) { return byteOf(ground.layers, moverIn(gauge)); }

uint entryOf(ivec2 tile, uint layer) { return groundTiles[(int(layer) * ground.tiles.y + tile.y) * ground.tiles.x + tile.x]; }

// Where a tile's cells of the first layer start in the pool.
uint firstCellOf(ivec2 tile) { return (entryOf(tile, 0u) & PLACE_MASK) << 2 * TILE_BITS; }

// Also gives the entry of the cell's tile. Cells off the map are blocked.
Cell cellIn(uint layer, ivec2 cell, out uint entry) {
    entry = 0u;
    if (!onMap(cell >> TILE_BITS)) return Cell(0u, 0u);
    entry = entryOf(cell >> TILE_BITS, layer);
    ivec2 inTile = cell & (TILE_SIDE - 1);
    return groundCells[((entry & PLACE_MASK) << 2 * TILE_BITS) + uint(inTile.y * TILE_SIDE + inTile.x)];
}

Cell cellIn(uint layer, ivec2 cell) {
    uint entry;
    return cellIn(layer, cell, entry);
}

Cell cellAt(ivec2 cell) { return cellIn(0u, cell); }

// The radius of the widest body of the layer's mover that can stand somewhere in the cell.
uint clearanceOf(Cell cell) { return cell.facts >> CLEARANCE_SHIFT & 255u; }

uint terrainOf(Cell cell) { return cell.facts >> TERRAIN_SHIFT & 15u; }

// No wall or obstacle lies fewer than this many cells away on both axes. The map's edge does not count.
int roomOf(Cell cell) { return int(cell.facts >> ROOM_SHIFT & 15u); }

// The same for ground of another cost, or that stops the layer's mover.
int evennessOf(Cell cell) { return int(cell.facts >> EVEN_SHIFT & 15u); }

uvec4 costsOf(uint gauge) {
    return moverIn(gauge) == BY_LAND ? ground.landCosts : moverIn(gauge) == BY_WATER ? ground.waterCosts : ground.airCosts;
}

uint costAmong(uvec4 costs, uint terrain) {
    uvec2 words = (terrain & 8u) == 0u ? costs.xy : costs.zw;
    return byteOf((terrain & 4u) == 0u ? words.x : words.y, terrain & 3u);
}

// For a cell of the first layer, or of the walker's own.
uint costOf(Cell cell, uint gauge) { return costAmong(costsOf(gauge), terrainOf(cell)); }

bool admits(ivec2 cell, uint gauge) { return clearanceOf(cellIn(layerOf(gauge), cell)) >= clearanceIn(gauge); }

// The share of its speed that the ground leaves a walker, in 256ths.
int paceAt(ivec2 position, uint gauge) {
    if (ALL_CLEAR) return 256;
    uint cost = costOf(cellAt(cellOf(position)), gauge);
    return cost == PLAIN_COST || cost == 0u ? 256 : reciprocal(int(max(cost, 1u))) + 2048 >> 12;
}
