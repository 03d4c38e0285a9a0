// A unit's state, split by who writes it. Each record is found by the unit's slot.
// Positions are in millimetres, and velocities in sixteenths of a millimetre a tick.
const int VELOCITY_BITS = 4;

// A life is a unit's health while it is above 0, then minus the ticks since it died.
const int VACANT = -2147483647;

const int NATION_SHIFT = 8;
const int ARMY_SHIFT = 13;

struct Badge {
    uint id;
    uint marks;      // type, nation and army, which never change
    uint row;        // of its stats, which follows its level and its timed technologies
    uint experience; // in thousandths
};

struct Motion {
    ivec2 position;
    uint velocity; // a pair
    uint heading;  // 65,536ths of a turn, clockwise from east
};

// The phases of melee in which a unit lives.
const uint SEARCHING = 0u;
const uint APPROACHING = 1u;
const uint ATTACKING = 2u;
const int PHASE_SHIFT = 24;
const uint SWINGING = 0x4000000u; // a blow is on its way
const uint SHUNNING = 0x8000000u; // while searching: it gave up on that slot
const uint SHOOTING = 0x10000000u; // its target and clocks belong to its missiles, and it is none of that one's attackers
const uint ROUTING = 0x20000000u;  // it flees, and has no target
const uint CASTING = 0x40000000u;  // it has halted for a skill, and not for a missile; or it is a chaser that wants to
const uint AIDING = 0x80000000u;   // that skill is for allies

// A unit's count of attackers has all who have it as their target, and above this shift those within reach.
const int STRIKERS_SHIFT = 20;

struct Fighter {
    uint state;    // the target's slot, then the phase and flags
    uint targetID;
    uint clocks;   // a pair: ticks until the next blow, and ticks for which the target got no nearer
    int nearest;   // the smallest gap to the target so far
};

// The stats of a type of unit. Those that a pass reads together lie together.
struct Kind {
    int radius;
    uint tier;        // of the neighbour grid
    uint heft;        // eight times the mass's logarithm to base 2
    uint maxAttackers;
    int speed;
    int acceleration; // a tick
    int turn;         // a tick
    int foresight;    // the gap at which it heeds a neighbour
    int innerReach;
    int outerReach;
    int blowWait;
    int blowDelay;
    uint strength;
    uint defence;
    int search;
    int patience;
    int health;
    int heal;         // a tick, rounded down
    uint extraHeals;  // ticks in each second that heal one more
    int deadTime;     // ticks from its death until its slot is vacant
    uint gauge;
    int sinkTime;     // the last part of deadTime
    int gapSpeed;     // the speed allowed for each millimetre of gap, in 256ths
    int braking;      // the share of the distance left that it dares to cover in a tick, in 4,096ths
    int trust;        // the share of the speed of the one ahead that it adds, in 256ths
    uint inflicts;    // the marks that its blows and missiles leave
    uint footprint;   // a pair: half of a building's depth and width; 0 for any other unit
    int stature;
};

const int MOST_POINTS = 1000000000; // of health, strength or defence
const int TEMPO_BITS = 10;

// What the effects of skills add to a unit's stats.
struct Boost {
    int health;
    int strength;
    int defence;
    uint tempo; // a pair: the shares that are added to its speed, and to the times of its blows
};

struct Nation {
    uint enemies; // a bit for each nation
    uint color;   // red in the low byte
};
