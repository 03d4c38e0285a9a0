// How a province map's pixels lie on the ground.
struct ProvinceGrid {
    uvec2 density; // pixels in 2^32 mm
    uvec2 last;    // column and row
};

// A run of one province along a row has the column after its last above these bits, and the province in them.
const uint RUN_BITS = 16u;

struct OccupyParams {
    uint nations;
};
