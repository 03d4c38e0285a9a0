// Ground that has height is sampled in square pages, and drawn as square plots. Each has as many squares, whatever its size.
const int PAGE_BITS = 6;
const int PAGE_SIDE = 64;
const int PAGE_ROW = 65; // samples: it repeats its neighbours' first column and row
const int PLOT_SIDE = 16;
const int PLOT_ROW = 19; // vertices, with those of a rim all round

// The coarsest pages make a square, with the map in the middle one.
const int ROOTS_ACROSS = 3;
// An entry of the index is a page's slot, above its level. There is one for each block of the finest pages, unless
// that is split: it then tells where there is one for each of those.
const int PAGE_BLOCK_BITS = 4;
const int LEVEL_BITS = 5;
const uint SPLIT_BLOCK = 0x80000000u;

const int STREAM_BITS = 7;

struct PageSample {
    int height; // of the bed, in millimetres; under it, the nearness of a river too narrow for the page
    uint cover; // signed bytes: the normal's east and south, woods and rubble
};

struct Plot {
    ivec2 corner; // in millimetres
    int square;   // the side of one
    int stride;   // the page's squares along that
    ivec2 first;
    uint slot;
    uint unused;
};

struct ReliefParams {
    float snowline; // metres
    float shelf;    // metres that are added to the depth of water, where none can be waded
    uvec2 unused;
};

// The layers of the picture of patterns.
const int DOMES = 0;
const int FACETS = 1;
const int RIPPLES = 2;

// The trees of generated ground are so many hundredths of their usual size, and show from so many tenths of a pixel a metre.
const int WILD_GROWTH = 135;
const int FAINTEST_TREES = 3;
// Boulders do so from this many.
const int FAINTEST_BOULDERS = 14;

// Where units stand among trees is noted in a square of cells round the camera's target.
const int VEIL_CELLS = 512;

struct StandParams {
    uint trees;  // the first in the list
    uint things; // with the boulders
    uint speciesCount;
    uint unused;
};
