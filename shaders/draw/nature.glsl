// Wildlife as it is drawn.

// An animal's manner.
const uint AFOOT = 0u;
const uint AIRBORNE = 1u;
const uint BUSY = 2u; // it eats, drinks, bites or threatens
const uint DOZING = 3u;
const uint UNHATCHED = 4u;

// How an animal differs from a unit of its body, in one frame.
struct Guise {
    float lift;   // of its feet above the ground; below 0 in water or in a burrow
    float size;   // 1 when it is grown
    float crouch; // how far its body is let down
    uint manner;
};

// Its lift at the last tick that was drawn, and a tick before.
struct Altitude {
    uint tick;
    float now;
    float before;
    uint unused;
};

// The draws of its props. Those before STUBBLE_SHAPE lie flat, and shadows fall on them.
const uint POOL_SHAPE = 0u;
const uint EARTH_SHAPE = 1u;
const uint WEED_SHAPE = 2u;
const uint STUBBLE_SHAPE = 3u;
const uint TUFT_SHAPE = 4u;
const uint FAR_TUFT_SHAPE = 5u;
const uint BUSH_SHAPE = 6u;
const uint BERRIES_SHAPE = 7u;
const uint REEDS_SHAPE = 8u;
const uint MOUND_SHAPE = 9u;
const uint NEST_SHAPE = 10u;
const uint EGG_SHAPE = 11u;
const uint NATURE_SHAPES = 12u;

// A full bush has so many sprigs of berries.
const uint SPRIGS = 7u;
// No plant, pool or home shows at fewer tenths of a pixel a metre, or reaches more metres with its shadow.
const int FAINTEST_NATURE = 9;
const int NATURE_REACH = 6;

struct Foliage {
    uint shape; // TUFT_SHAPE, BUSH_SHAPE or WEED_SHAPE
    uint color;
};

// PATCH_BITS, for Go.
const int SWARD_BITS = 12;

// The patches that may be in sight.
struct SwardParams {
    ivec2 first;
    uint columns;
    uint count;
};

struct DenParams {
    uint speciesCount;
};
