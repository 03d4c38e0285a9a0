// What units have been told to do. The actions that lead to a place come first.
const uint STAND = 0u;
const uint MOVE = 1u;
const uint ATTACK_PLACE = 2u;
const uint FOLLOW = 3u;
const uint HUNT = 4u;  // an army, or the nearest enemy
const uint CHASE = 5u; // one unit

// Units under one order. An army's own group has the army's number.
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

struct Duty {
    ivec2 place;
    uint group;
    uint unused;
};

// The flags of a course.
const uint UNSEEN = 1u;  // it follows its group's field, not its aim
const uint DETOUR = 2u;  // its aim lies on the way to its place
const uint ARRIVED = 4u; // it has reached its place, and may have been pushed off it
const uint SETTLED = 8u; // it can get no nearer, and has stopped trying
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
    uint heading;
};

const uint ANY_VACANT = 0xFFFFFFFFu;

// A range of slots, and what to do with an army's units in it.
struct OrderParams {
    uint first;
    uint slots;
    uint army;   // or ANY_VACANT
    uint count;  // of recruits or places
    uint flags;  // of the courses that an order sets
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
