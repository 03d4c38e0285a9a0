// What a map is made of. A sheet is a part of the ground, with north up, as two grids from one corner: texels of
// ground, and coarser spots, each of which shows one of the units in it. Lengths are in millimetres unless they say.
struct MapParams {
    ivec2 corner;
    ivec2 texels; // columns and rows
    ivec2 spots;
    float texel;
    float spot;
    uint first;       // of the slots or lodes that a dispatch takes
    uint end;
    uint hidden;      // a bit for each nation that is left out
    uint chosenWords;
    vec4 area;        // on the screen, in pixels: left, top, right, bottom
    vec4 edges;       // of the map, from the corner, likewise
    vec2 screen;      // in pixels
    vec2 middle;      // of the area, from the corner
    vec2 right;       // the way on the ground that is right on the screen
    float pixel;
    float boldness;   // pixels in a line
    vec2 heights;     // the least, and the rise from that to the greatest
    float steepening; // of slopes, for their light
    float wading;     // the depth of shallows
};

// A building or a deposit.
struct Token {
    ivec2 position;
    vec2 halves; // of its depth and its width
    vec2 front;
    uint paint;
    uint kind;
};

const uint PLAIN_TOKEN = 0u;
const uint CHOSEN_TOKEN = 1u;
const uint DEPOSIT_TOKEN = 2u;
