// The ground is cut into square tiles of cells. A table gives each tile's place in a pool,
// where tiles that are alike share storage. The table has a layer for each mover in use.
const int TILE_BITS = 5;
const int TILE_SIDE = 32;
// A large map with relief is made by plots, so many doublings of a tile wide. A plot's number is its
// column, and above so many bits its row.
const int PLOT_BITS = 1;
const int PLOT_LINE_BITS = 10;

// Clearances are in these parts of a cell. A blocked cell has 0, and a free one at least half a cell.
const uint CLEARANCE_PER_CELL = 16u;
// A gauge is the clearance that a walker needs, and above this shift its mover.
const int MOVER_SHIFT = 8;
const uint BY_LAND = 0u;
const uint BY_WATER = 1u;
const uint BY_AIR = 2u;
// The cost of crossing plain ground.
const uint PLAIN_COST = 16u;
// How many cells away a cell knows of walls.
const int WALL_HORIZON = 15;

// A wall is an offset in cells: 5 signed bits of x, then 5 of y. No offset means no wall.
const int WALL_BITS = 10;
const int CLEARANCE_SHIFT = 10;
const int TERRAIN_SHIFT = 18;
const int EVEN_SHIFT = 22;
const int ROOM_SHIFT = 26;
const uint OBSTACLE = 0x40000000u;
const uint BUILT = 0x80000000u; // the obstacle is a building, which is not drawn as a wall

// Every layer knows what stops its own mover. Only the first tells walls and all terrains apart.
struct Cell {
    uint walls; // the walls nearest to three of its corners; under an obstacle, the step towards free ground
    uint facts; // the fourth corner's wall, then 8 bits of clearance, and 4 each of terrain, evenness and room
};

// An entry of the table is a place in the pool, then the tile's least cost, then how many tiles
// away there is a lesser one.
const uint PLACE_MASK = 0xFFFFu;
const int LEAST_SHIFT = 16;
const int LURE_SHIFT = 24;

// The terrains that every map has. Others follow them.
const uint PLAIN = 0u;
const uint FOREST = 1u;
const uint MUD = 2u;
const uint OPEN_WATER = 3u;
const uint ROAD = 4u;
// On a map with relief, these come first.
const uint SLOPE = 5u;
const uint STEEP = 6u;
const uint CLIFF = 7u;
const uint RUBBLE = 8u;
const uint SHALLOWS = 9u;

struct GroundShape {
    ivec2 size;       // millimetres
    ivec2 tiles;      // columns and rows
    int cell;         // millimetres
    uint cellFactor;  // with cellShift, divides by cell exactly
    uint cellShift;
    uint walled;      // 0 while there is no wall or obstacle
    uint uneven;      // a bit for each mover to which some cells differ from others
    uint layers;      // a byte for each mover: its layer
    uint leastCosts;  // a byte for each mover: its cheapest ground on this map
    uint unused;
    uvec4 landCosts;  // a byte for each terrain; 0 where the mover cannot go
    uvec4 waterCosts;
    uvec4 airCosts;
};
