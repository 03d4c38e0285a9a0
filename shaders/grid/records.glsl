// The neighbour grid sorts the living by cell. Units of like size share a tier, and each tier
// has cells of its own size, so a few giants do not widen the search of all the rest.
// Buildings have one more, which comes last.
const uint MAX_TIERS = 4u;

// A tier's rows wrap round its part of one table, each `stride` after the last. With a stride near
// the golden section, any block of rows packs evenly whatever its shape, and a row stays contiguous.
struct Tier {
    uint firstCell;
    uint cellMask;
    uint stride;
    uint cellFactor; // 2^32 over the side of a cell
    int radius;      // of its widest unit
    uint unused;
    uvec2 unused2;
};

// The coarse grid holds the nations that have a unit open to attack in each of its cells.
struct GridShape {
    uint tiers;
    uint cells;        // of all tiers
    uint coarseShift;
    uint coarseMask;
    uint coarseStride;
    uint atWar;        // 0 when nobody reads the coarse grid
    uint crowdTiers;   // all but that of buildings
    uint crowdCells;
};

const int HEFT_SHIFT = 13;
const int BODY_NATION_SHIFT = 21;
const int BODY_MOVER_SHIFT = 30;
const uint OPEN = 0x4000000u;    // it has room for another attacker
const uint HELD_UP = 0x20000000u; // it fights, or goes at under half the speed that it wants
const uint EXPOSED = 0x10000000u; // it has room for another attacker within reach

// All that a unit's neighbours read of it.
struct Body {
    ivec2 position;
    uint gait;   // 12 bits each of its velocity, in millimetres a tick, then 4 each of the way it wants to go
    uint traits; // radius, heft, nation, flags and mover
};

// What a unit would do this tick if it were alone.
struct Intent {
    uint velocity;
    uint heading; // then the flags below
};

const uint BRACED = 0x10000u; // it stands its ground
const uint OWN_WAY = 0x40000u; // it walks straight to a place of its own
const uint IDLE = 0x20000u;   // it is where it wants to be

// What its neighbours leave of that.
struct Stride {
    uint velocity;
    uint shift; // a pair, in millimetres, with the pushes of contacts
};
