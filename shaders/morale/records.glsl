// Shares, and bonuses to damage, are in parts of 1 << SHARE_BITS.
const int SHARE_BITS = 10;

// What a type's blows gain. A bonus that the scenario leaves out is 0.
struct Prowess {
    int flank;
    int rear;
    int charge; // for each metre a second
    int height; // for each metre
    uint torch; // the chance to ignite, in 65,536ths
    uint unused;
    uvec2 unused2;
};

// A unit's velocity is noted this often, and the last two notes are kept.
const uint PACE_PERIOD = 10u;

struct PaceParams {
    uint turn;
    uint note; // which of the two it writes
};

// What a type can bear, and what each cause of fear weighs at its worst. All but the last are points.
struct Spirit {
    int morale; // 0 when it never routs
    int losses;
    int armyLosses;
    int encirclement;
    int panic;
    int burning;
    int recovery; // a turn
    int rally;    // a share of its morale
};

// A unit weighs its fears once a second.
const uint SWAY_PERIOD = 20u;

struct Nerve {
    uint owner; // 1 more than the id of the living unit whose it is, or 0
    int grief;  // for those who fell near it
    int dread;  // of encirclement and fire
    uint calm;  // turns since it was last in danger, up to a few
};

// Over one round of turns, units add themselves to two coarse tables, which the next round reads.
// Banners hold the nations that have a steady fighter in each cell. Throngs count each nation in wider cells.
const int BANNER_SHIFT = 12;
const int THRONG_SHIFT = 13;

struct Throng {
    uint steady;
    uint routed;
    uint fallen; // in that round
    uint unused;
};

// The tables wrap, as the neighbour grid does, when the map has more cells than they.
struct SwayParams {
    ivec2 mapSize;
    ivec2 shift;     // of the last round's cells, by up to a throng's. Fixed cells would favour one side of a front
    ivec2 nextShift; // of this round's
    uint turn;
    uint salt; // from the seed
    uint bannerMask;
    uint bannerStride;
    uint throngMask;
    uint throngStride;
    uint nationStride;
    uint unused;
};

// What is to become of a unit that routs, or is about to.
const uint RUN = 0u;
const uint COWER = 1u;
const uint RALLY = 2u;
const int VERDICT_SHIFT = 24;

struct Fugitive {
    uint slot; // then the verdict
    uint away; // a pair: from the enemy, or zero when it sees none
};
