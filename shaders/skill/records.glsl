// Skills, the spells that are cast with them, and what those leave on units.
// Lengths are in millimetres, and points and attributes in thousandths.

// These are in the orders of scenario.Targeting and scenario.Trail.
const uint AT_ONE = 0u;
const uint AT_AREA = 1u;
const uint ALONG_VECTOR = 2u;
const uint LINEAR_TRAIL = 0u;
const uint SINUSOIDAL_TRAIL = 1u;
const uint CIRCULAR_TRAIL = 2u;

// The flags of a skill.
const uint HELPS_ALLIES = 1u;
const uint ROUND_CASTER = 2u; // its area lies round its caster
const uint SELF_CAST = 4u;    // its casters need no order
const uint LASTING = 8u;      // it leaves an effect

// Why a unit might be a target. Each is a layer of the chart of needs, and a bit of a set.
const uint IS_THERE = 0u;
const uint IS_WOUNDED = 1u;
const uint IS_DRAINED = 2u;
const uint IS_EMBATTLED = 3u;

struct Skill {
    uint targeting;
    uint trail;
    uint flags;
    uint most;       // units that one spell may touch, or NONE
    int range;
    int radius;      // of its area, or half of its width
    int reach;       // of the targets that its casters pick
    uint needs;      // of which such a target has one
    uint splits;
    int fan;         // between two splits, in 65,536ths of a turn
    int speed;       // a tick
    uint recasts;
    int sway;
    uint waves;
    int height;
    uint quickest;   // of its flights, in ticks
    int cost;
    uint cooldown;
    uint duration;
    uint iterations;
    int health;      // This and the rest are the changes, which are negative for enemies.
    int mana;
    int might;
    int agility;
    int intellect;
    int strength;
    int defence;
    uint unused;
};

const uint SKILLS_EACH = 4u;
const int SKILL_SHIFT = 24; // above a caster's slot

// What a row of stats has to do with skills.
struct Talent {
    uvec4 skills; // each a pair: the first of a set, and their number. A unit has the one that its id picks
    int mana;
    int regain;   // a second
    uint halts;   // to cast, and while it has a target
    int agility;
    int healthPerMight;
    int defencePerMight;
    int speedPerAgility;
    int ratePerAgility;
    int manaPerIntellect;
    int regainPerIntellect;
    uvec2 unused;
};

// The sizes of what a world has.
struct Arcana {
    uint places;    // in the pool of spells
    uint firstWant; // where the pool's part of the prefix sum begins, after the slots'
    uint doseWords; // of a unit: a bit for each skill
    uint effects;   // that a unit can be under
    uint blockMask;
    uint runs;      // of the pool
    uvec2 unused;
};

struct Adept {
    uint owner;  // its unit's id, plus 1. Until it is that, the unit has all of its mana
    int mana;
    uvec2 rests; // two pairs: the ticks until each of its skills is ready
};

// The state of a chant has the slot of its target, then which of the unit's skills it is for, and these.
const uint PICKED = 0x4000000u;    // it is to begin
const uint CHANTING = 0x8000000u;
const uint WATCHING = 0x10000000u; // it stays where it has its target within reach
const uint AT_PLACE = 0x20000000u; // in place of a target it has a bidding, by its index
const uint BIDDEN = 0x40000000u;   // it is obeying its bidding

struct Chant {
    uint state;
    uint targetID;
    uint ticks;   // since it last began, up to LONG_AGO
    uint bidding; // the number of one that it has yet to obey, or 0
};

const uint LONG_AGO = 0x7FFFu;

// Each army and group has its last order to cast. The number of one is that index, under a count that is never 0.
const int BIDDING_BITS = 13;
const uint BIDDING_MASK = 0x1FFFu;

struct Bidding {
    ivec2 from;  // of a vector; negative for the caster's place
    ivec2 to;    // negative when it is at a unit
    uint skills; // a set, as a talent has it, or 0 for each unit's first
    uint number;
    uint until;  // the tick at which it lapses
    uint unused;
};

struct BidParams {
    uint first;
    uint slots;
    uint by;     // as in CommandParams
    uint which;
    uint number; // 0 cancels
};

// A spell's whole path follows from its launch, so nothing is written while it flies to an area or a target.
struct Spell {
    ivec2 from;
    ivec2 to;    // of one that follows a target, where that was at its launch, and then at its end
    uint since;  // the tick of its launch
    uint ticks;  // a pair: of its whole flight, and those that it flew, or 0 until it has ended
    uint target; // the slot that it follows, or that it last touched; or NONE
    uint targetID;
};

const int SPLIT_SHIFT = 8;
const int LEG_SHIFT = 16;

// Who cast a spell, and what it has done.
struct Authorship {
    uint caster;  // a slot, and the skill
    uint id;
    uint marks;   // the nation, which of the splits it is, and the recasts that led to it
    uint touched; // units
};

// A place of the pool has a word for the tick at which it is next due: to touch units or, with this, to be vacant.
const uint SPELL_SPENT = 0x80000000u;
const uint SPELL_LINGER = 30u; // ticks for which it keeps its place, to be seen
const uint SWEEP_TICKS = 2u;   // between two looks of a vector

// One prefix sum hands out places. It has the places that each slot wants, then those that each run of
// the pool wants for recasts, and then those that are vacant in each run.
const uint RUN_PLACES = 32u;

struct SpellRun {
    uint recasting; // a bit for each place
    uint vacant;
};

// Those that seek a target, or are to launch spells, are sources: first the slots, and then the places.
const int SOURCE_BITS = 25;

// What spells have given a unit in this tick, beside wounds. It is summed in halves, which cannot overflow.
struct Dose {
    ivec2 health;
    ivec2 mana;
    uint caster; // the ticket of the enemy that is to have the credit
    uint words;  // a bit for each of its words of skills that has any, and DOSED
};

const uint DOSED = 0x80000000u;

// One skill on one unit.
struct Effect {
    uint caster; // a slot, and the skill
    uint stamp;  // a pair: the low halves of the tick of its last dose, and of the caster's id
};

const uint NO_CASTER = 0xFFFFFFu;

// What a unit's effects come to, beside its boost.
struct Aura {
    uint due;   // the tick of their next iteration or end, or 0 with none
    int mana;
    int regain;
    uint count; // a pair: of its effects, and the skill of the latest
};

// Running totals, by skill.
struct SkillTally {
    uint casts;
    uint spells;
    uint touches;
    uint dropped; // spells
    uint ousted;  // effects
    uint unused;
};

// The chart of needs cuts the map into blocks, which wrap round its table.
const int NEED_BLOCK_BITS = 13;

// What a unit's effects have come to in this tick: its new boost, and what it gains and loses.
struct Reckoning {
    int health;
    int strength;
    int defence;
    uint tempo;
    int healing;
    int harm;
    int mana;
    uint culprit; // a slot, or NONE
};
