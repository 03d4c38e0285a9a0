// A fire is made of nodes. A unit has one, and a building a lattice of them.
const uint LATTICE_SIDE = 4u;
const uint MAX_NODES = 16u;

// The flames hold a node for each slot, and then MAX_NODES for each building, in the order of their ids.
struct FireShape {
    uint slots; // 0 while nothing can burn
    uint firstBuilding; // its id
    uint buildings;
    uint unused;
};

const uint FULL_FLAME = 0x1000000u;
const uint SPREAD_PERIOD = 5u; // ticks

struct Flame {
    uint size;    // 0 when it is out
    uint dying;   // 1 once it has begun to burn out
    uint lighter; // the slot of the one who lit it, or NONE
    uint lighterID;
};

// How a type burns. Chances are in 65,536ths for catching, and else in parts of 2^32.
struct Fuel {
    uint catching;
    uint growth;    // a tick
    uint damage;    // a tick, at full size, in 256ths
    uint burnOut;   // a tick
    uint spread;    // each SPREAD_PERIOD
    int leap;
    uvec2 unused;
};
