// How the interface learns where a selection lies among the groups.

// A coordinate is summed in two parts, without its lowest bits, so that the sums hold for 8,000,000 units.
const int ROLLCALL_FINE_SHIFT = 8;
const int ROLLCALL_COARSE_SHIFT = 17;

// The living of a group.
struct Rollcall {
    uint members;
    uint chosen;
    uint placed; // those who flee, or are at their places with no target
    uint living; // of the army with this number, in any group
    uvec2 fine;
    uvec2 coarse;
};

// The bits of the sieve's word for a number.
const uint WANTED_ARMY = 1u;
const uint SPARED_GROUP = 2u;

struct RollcallParams {
    uint slots;
    uint last;     // the group that stands for all that take no orders
    uint words;    // of the set of ids
    uint laden;    // 1 to choose only those with a load
};
