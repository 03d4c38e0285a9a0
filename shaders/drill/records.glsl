// A group's living units, counted when it is given an order that lays out places.
// A coordinate is summed in three parts, so that the sums hold for 8,000,000 units.
const int CENSUS_PART_BITS = 9;
const uint CENSUS_PART_MASK = 511u;

struct Census {
    uvec2 high;    // of positions
    uvec2 low;     // the complement of the lowest, so that both start from 0
    uvec2 fine;
    uvec2 middle;
    uvec2 coarse;
    uint count;
    uint placed;   // in a poll
};

// Whom a poll takes to be in place, beside those who flee.
const uint POLL_PLACED = 1u; // those who have got as near to it as they can
const uint POLL_QUIET = 2u;  // and have no target

struct CensusParams {
    uint first;
    uint slots;
    uint group;
    uint poll; // or 0
};

// Places are assigned by two sorts: front to rear, which cuts the group into ranks, and then
// left to right within each rank.
const uint FRONT_TO_REAR = 0u;
const uint LEFT_TO_RIGHT = 1u;
// A slice across the group has this many buckets, or a straight rank would fill just one.
const uint SLICE_BUCKETS = 16u;

struct SortParams {
    ivec2 centre;
    ivec2 axis;   // the direction of this sort
    uint first;
    uint slots;
    uint group;
    uint stage;
    int scale;    // the shift that brings offsets from the centre within 15 bits
    int extent;   // no scaled offset along the axis is larger
    uint slices;
    uint ranks;
    uint places;
    uint facing;  // for the duties
    uvec2 unused;
};

// The flags of a leader.
const uint MARCHING = 1u;      // the group's places move with it
const uint HOLDING = 2u;       // the group has yet to come to blows
const uint LEADER_UNSEEN = 4u; // it needs the group's field

// The ticks for which a leader may be stuck, after which each unit finds its own way.
const int GIVE_UP = 200;

// A point that marches at the centre of a formation.
struct Leader {
    ivec2 position;
    ivec2 origin;  // where it stands when the places are those of the duties
    uint flags;
    uint velocity;
    int throttle;  // the share of its speed that stragglers leave it, in 256ths
    int stuck;     // ticks
    int speed;
    uint gauge;
    int halt;      // how far short of those it follows it stops
    int slack;     // the mean lag that it ignores
};

// What a formation's units report to their leader as they take their turns to look.
struct Lag {
    uint sum; // in 64ths of a metre
    uint count;
    uint contact;
    uint unused;
};

struct LeadParams {
    uint groups;
};
