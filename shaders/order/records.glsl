// What units have been told to do. The actions that lead to a place come first.
const uint STAND = 0u;
const uint MOVE = 1u;
const uint ATTACK_PLACE = 2u;
const uint FOLLOW = 3u;
const uint HUNT = 4u;  // an army, or the nearest enemy
const uint CHASE = 5u; // one unit

// Units under one order. The groups that take orders come first: each army's own, then the named ones.
struct Group {
    uint action;
    uint field;   // or NONE
    ivec2 toward; // where a quarry was last seen; negative when there is none
};

// The unit that a group chases.
struct Quarry {
    uint slot; // or NONE
    uint id;
};

const uint HAS_FACING = 0x10000u;

struct Duty {
    ivec2 place;
    uint group;
    uint facing; // 0, or a heading and HAS_FACING
};

// The flags of a course.
const uint UNSEEN = 1u;  // it follows its group's field, not its aim
const uint DETOUR = 2u;  // its aim lies on the way to its place
const uint ARRIVED = 4u; // it has reached its place, and may have been pushed off it
const uint SETTLED = 8u; // it can get no nearer, and has stopped trying
const uint IN_RANKS = 16u; // it keeps its place until an enemy is close
const uint STEADFAST = 32u; // it takes no step towards an enemy
const uint DISARMED = 64u;  // it carries a load, or is not yet built
const int STALLS_SHIFT = 8;
const int FAR = 2147483647;

// How a unit means to carry out its duty.
struct Course {
    ivec2 aim;
    uint flags;  // then the looks for which its place has got no nearer
    int nearest; // the smallest distance to its place so far
};

// A unit about to enter the field.
struct Recruit {
    ivec2 position;
    ivec2 place;
    uint id;
    uint marks;
    uint group;
    uint heading; // with HAS_FACING in a formation
};

struct EnlistParams {
    uint first;
    uint slots;
    uint count;
};

// How an order chooses its units.
const uint BY_ARMY = 0u;
const uint BY_GROUP = 1u;
const uint BY_IDS = 2u;

struct CommandParams {
    ivec2 shift;
    uint first;
    uint slots;
    uint by;
    uint which; // an army, a group or the number of ranges of ids
    uint group;
    uint flags; // of their courses
};

// A group's stance. To hold and to withdraw are both a MOVE.
const uint EAGER = 0u;
const uint HOLDS = 1u;
const uint WITHDRAWS = 2u;

struct RestrainParams {
    uint first;
    uint slots;
    uint groups;
};

struct LocateParams {
    uint first;
    uint slots;
    uint group;
    uint id;
};

// Whose cells a field leads to.
const uint OF_ARMY = 0u;
const uint OF_UNIT = 1u;
const uint OF_NATIONS = 2u;

struct Sowing {
    uint field;
    uint gauge;
    uint by;
    uint which; // an army, a unit's id or a set of nations
};

struct SowParams {
    uint count;
};
