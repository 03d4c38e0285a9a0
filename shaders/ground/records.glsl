// The ground is cut into square tiles of cells. A table gives each tile's place in a pool,
// where tiles that are alike share storage.
const int TILE_BITS = 5;
const int TILE_SIDE = 32;

// Clearances are in these parts of a cell. A blocked cell has 0, and a free one at least half a cell.
const uint CLEARANCE_PER_CELL = 16u;
// A gauge is the clearance that a walker needs, and above this shift its mover.
const int MOVER_SHIFT = 8;
// The cost of crossing plain ground.
const uint PLAIN_COST = 16u;
// How many cells away a cell knows of walls.
const int WALL_HORIZON = 15;

// A wall is an offset in cells: 5 signed bits of x, then 5 of y. No offset means no wall.
const int WALL_BITS = 10;
const int CLEARANCE_SHIFT = 10;
const int COST_SHIFT = 18;
const int ROOM_SHIFT = 26;

struct Cell {
    uint walls; // the walls nearest to three of its corners
    uint facts; // the fourth corner's wall, then 8 bits of clearance, 8 of cost and 4 of room
};

struct GroundShape {
    ivec2 size;      // millimetres
    ivec2 tiles;     // columns and rows
    int cell;        // millimetres
    uint cellFactor; // with cellShift, divides by cell exactly
    uint cellShift;
    uint walled;     // 0 when nothing but its edge bounds the map
};
