// Among the flags of a course. A building blocks whole cells, which may keep a unit's blows short
// of its outline; so one that stands against those of its target counts as within reach.
const uint AT_WALL = 128u;

// Which hostile buildings a group's units attack.
const uint WHEN_AT_REST = 0u; // any that is near
const uint NO_BUILDING = 1u;  // it is held up by what no blow would open
const uint ANY_BUILDING = 2u;
const uint OF_TARGET_ARMY = 3u;
const uint IN_BREACH = 4u;    // those that reach into a circle

struct Assault {
    ivec2 centre; // of a breach
    uint aim;
    uint which;   // the army, or the breach's radius
};

// Fields lead to doorsteps: the nearest free cells straight out from points spaced along a building's sides.
const uint DOORSTEPS_A_SIDE = 5u;
const uint DOORSTEPS = 20u;

// Two more ways in which a sowing may choose: the buildings of a set of nations, and of those only the ones
// in the breach of a group, whose number is added.
const uint OF_BUILDINGS = 3u;
const uint OF_BREACH = 4u;

// The slots that may hold buildings.
struct TownParams {
    uint first;
    uint slots;
    uint firstID;
    uint sowings;
};

struct RedirectParams {
    uint first;
    uint slots;
    uint army;
    uint firstID;
    uint ungrouped; // the groups after this one are those of rosters
};
