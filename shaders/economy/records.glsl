const uint MAX_RESOURCES = 16u;

// A worker looks to its job once in this many ticks.
const uint TOIL_PERIOD = 4u;

// The traits of a lode, above its resource.
const uint RESOURCE_MASK = 15u;
const uint TREE = 16u;

// A deposit or a tree.
struct Lode {
    ivec2 position;
    uint left;
    uint traits;
};

// The goods of a building that Go has worked on. Its load is the share that is still to be built.
const uint SCAFFOLD = 0xFFFFFFFFu;
const uint WHOLLY_UNBUILT = 65536u;
const int GOODS_NATION_SHIFT = 4;

// What a unit carries. The record outlives it, until its load has been counted as lost.
struct Burden {
    uint owner;   // 1 more than its id, or 0
    uint load;
    uint goods;   // the resource, then the nation
    uint working; // 1 while it stands at its lode
};

// In place of the ticks that a worker has toiled: its load is to be taken or delivered in this tick.
const uint TOIL_DONE = 0xFFFFFFFFu;

// A unit's job. It holds only while the unit is in a crew's group.
struct Chore {
    uint crew;
    uint lode;  // or NONE
    uint toil;
    uint level; // the highest that has been scored
};

// Workers who share a deposit or a grove. A crew has two groups: out to it, and back to the store.
// The first crews are porters, one for each nation and resource, who have only a store.
struct Crew {
    uint firstLode;
    uint lodes; // 0 while it has nothing to gather
    uint mine;  // a slot, or NONE
    uint store; // likewise
    uint good; // its resource
    uint load;
    uint time;
    uint unused;
};

// A row's part in the economy.
struct Craft {
    uint carry;     // thousandths of a load; 0 for one that is no worker
    uint practice;
    uint level;
    uint perHealth; // 2^52 over its health, shifted up to the 31st bit
};

struct EconomyShape {
    uint firstCrewGroup;
    uint crews;
    uint resources;
    uint nations;
    uint firstBuildingSlot;
    uint turn;
    uvec2 unused;
};

// The words of a nation's account, which are running totals.
const uint DELIVERED = 0u; // by resource
const uint LOST = 16u;
const uint LOADS = 32u;      // weighed by their carriers' levels
const uint PROMOTIONS = 33u; // the squares of the new levels
// Harm is in shares of a victim's health, weighed by level: dealt to units and to buildings, then taken by each.
// Each has two words, for the low bits and the rest, so that no tick overflows them.
const uint HARM = 34u;
const uint ACCOUNT_WORDS = 42u;
const int HARM_BITS = 20;
const int LOW_HARM_BITS = 10;

// The words of a nation's heads, counted once a second.
const uint INTRUDERS = 0u; // in its town, by their nation
const uint IDLERS = 32u;
const uint OCCUPANTS = 33u; // of slots, with the dead and without buildings
const uint HEAD_WORDS = 34u;

struct Precinct {
    ivec2 centre;
    int radius; // negative for a nation with no town
    uint unused;
};

// A slot of those kept for buildings.
struct Inspection {
    int life;
    uint row;
};

// What Go does to a building.
const uint MEND = 0u;
const uint FOUND_SITE = 1u; // its health is set
const uint FELL = 2u;

struct Work {
    uint slot;
    uint kind;
    int health;
    uint unbuilt;
    uint experience;
    uint unused;
    uvec2 unused2;
};

// More ways to choose units, after those of an order.
const uint BY_CREW = 3u;
const uint BY_RESOURCE = 4u; // and nation
const uint BY_IDLENESS = 5u; // and nation

// An order for some of those who are not at work takes the jobless, and then those who wait for work.
const uint ANY_WORKERS = 0u;
const uint JOBLESS = 1u;
const uint WAITING = 2u;
const uint LADEN = 3u; // plus a resource: the jobless who carry that

struct HireParams {
    uint by;
    uint which;
    uint nation;
    uint whom;
    uint firstCrew; // that of the first lot, in which the jobless may now wait
    uint lots;
};

// The chosen workers of a lower rank than `end` that no earlier lot has taken.
struct Lot {
    uint end;
    uint crew;
};
