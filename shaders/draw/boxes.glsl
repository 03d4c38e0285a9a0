// Walls and obstacles near the camera stand up as boxes, each a rectangle of cells within a tile.
const uint MOST_BOXES = 262144u;
const uint BOX_LANES = 64u;
const uint BOX_VERTICES = 30u;

struct Box {
    ivec2 corner; // in millimetres
    ivec2 size;   // x is negative for an obstacle
};

struct SurveyParams {
    ivec2 first; // tile
    ivec2 tiles;
    int longest; // side of a box, in cells: a power of two. Short ones follow a slope
    uint unused;
    uvec2 unused2;
};
