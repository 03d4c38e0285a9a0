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
    uint status; // the slot that it struck, or in flight the ticks cut from its life; then its phase, its look and what it struck
};

// Who shot a missile, and from where.
struct Shot {
    ivec2 origin;
    int height;
    uint identity;
    uint shooter; // a slot
    uint id;
    uint row;     // of the shooter's stats
    uint load;    // a pair: its fragments, which are packed in the places that follow, and its nation
};

// Places are handed out round a ring.
struct MissilePool {
    uint next;
    uint tick; // the last that has run
    uvec2 unused;
};

// Running totals.
struct ShotCount {
    uint loosed;
    uint dropped;
};

// The stats of a row's missiles. Shares are in 65,536ths.
struct Weapon {
    int range;          // 0 when it has none
    int leastRange;
    int spread;
    uint prefers;       // a layer of the chart of targets
    uint look;
    int speed;          // millimetres a tick
    uint arc;           // a share of the distance
    uint inaccuracy;    // likewise
    uint damage;
    uint buildingScale;
    uint friendScale;
    uint ignition;
    int girth;
    int blast;
    uint fragments;
    uint fragmentDamage;
    int fragmentReach;
    uint unused;
    uvec2 unused2;
};

// What holds for all rows.
struct Arsenal {
    int tallestUnit;
    int tallestBuilding; // over the lowest ground that it is likely to stand on
    int longestStep;     // of any unit, in a tick
    uint blockMask;
    uint hilly;
    uint places;         // in the pool
    uvec2 unused2;
};

// The chart of targets cuts the map into districts, and those into blocks. Both wrap round their tables.
const int DISTRICT_BITS = 16;
const int BLOCK_BITS = 13;
const uint DISTRICTS = 8192u;

// Each cell has a word for each layer: a bit for each nation, or for each army modulo 32.
const uint CHARTED_UNITS = 0u;
const uint CHARTED_BUILDINGS = 1u;
const uint CHARTED_ARMIES = 2u;
const uint CHART_LAYERS = 3u;

// Whom a shooter has picked. Its fighter shows that only while melee has no use for it.
struct Aim {
    uint taken;   // 0 when it has picked nobody
    uint ownerID;
    uint target;
    uint targetID;
};

// A shooter that wants a target, or a better one.
struct Seeker {
    ivec2 position;
    uint slot;
    int range;            // over level ground
    uint army;            // that it hunts, or NONE
    uint layers;          // a bit for each that it would shoot at
    uint heldLayer;       // of the target that it has, or NONE
    int heldGap;
    ivec2 centre;         // of the circle that a building must reach into
    int radius;
    int leastToBuilding;  // its least range, for those
};
