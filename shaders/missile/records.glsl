// The pool of missiles. Lengths are in millimetres, and velocities in sixteenths of a millimetre a tick.

// The phases of a place in the pool.
const uint MISSILE_VACANT = 0u;
const uint MISSILE_FLYING = 1u;
const uint MISSILE_STRUCK = 2u;
const uint MISSILE_PACKED = 3u; // a fragment of a missile that has yet to burst

// The looks are those of scenario.MissileLook, and then a burning fragment.
const uint MISSILE_ARROW = 0u;
const uint MISSILE_FIRE_ARROW = 1u;
const uint MISSILE_STONE = 2u;
const uint MISSILE_BOLT = 3u;
const uint MISSILE_LIGHTNING = 4u;
const uint MISSILE_FRAGMENT = 5u;

// What a missile has struck.
const uint STRUCK_GROUND = 0u;
const uint STRUCK_UNIT = 1u;
const uint STRUCK_BUILDING = 2u;

const int MISSILE_PHASE_SHIFT = 24;
const int MISSILE_LOOK_SHIFT = 26;
const int MISSILE_STRUCK_SHIFT = 29;

const int MISSILE_GRAVITY = 392;  // a tick, each tick: 9.8 m/s^2
const uint MISSILE_LINGER = 20u;  // ticks after its blow for which it keeps its place

// A missile as it was launched, or as it struck. Its whole path follows from that, so nothing is written in flight.
struct Flight {
    ivec2 position;
    int height;
    uint since;  // the tick at whose end it was there
    ivec2 velocity;
    int climb;
    uint status; // the slot that it struck, then its phase, its look and what it struck
};

// Who shot a missile, and from where.
struct Shot {
    ivec2 origin;
    int height;
    uint identity;
    uint shooter;   // a slot
    uint id;        // with marks, the shooter's badge
    uint marks;
    uint fragments; // they are packed in the places that follow
};

// Places are handed out round a ring.
struct MissilePool {
    uint places;
    uint next;
    uint tick; // the last that has run
    uint unused;
};
