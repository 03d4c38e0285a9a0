// Animals have slots of their own, in a range for each species. Their badges, motions and lives are
// laid out as units' are, with the species as the type. The records here are split by who writes them.

// They sense and think once in so many ticks. Ages and other times of life are in beats.
const uint BEAT = 4u;
const int ANIMAL_BITS = 22;
const uint ANIMAL_MASK = 0x3FFFFFu;
// A full stomach, and a quenched thirst.
const int BRIMFUL = 0x10000000;

// A species' habits.
const uint FLIES = 1u;
const uint SWIMS = 2u;
const uint BURROWS = 4u;
const uint RAIDS = 8u;     // it takes the young from burrows
const uint SCAVENGES = 16u;
const uint AMBIENT = 32u;  // it has no needs, and does not age or breed
const uint MOTHER_STAYS = 64u;
const uint PARENTS_TAKE_TURNS = 128u;
const uint QUARRELS_WITH_STRANGERS = 256u;
const uint QUARRELS_WITH_MALES = 512u;
const uint QUARRELS_WITH_ALL = 1024u;
const uint QUARRELS_IN_FAMINE = 2048u;

// A species. Its sets have a bit for each species, or for each plant.
struct Breed {
    int sight;
    int cone;       // the cosine of half its field of view, as a direction's component
    int hearing;    // how far it hears the loudest sound
    uint habits;
    uint hunts;
    uint fears;
    uint friends;
    uint resents;
    uint guards;
    uint foes;      // those that hunt whom it guards
    uint grazes;
    int wariness;   // how near it lets an army come
    int radius;
    uint noise;     // at a run, in 15ths
    uint showiness; // the share of another's sight at which it is seen, in 7ths
    int reach;
    ivec4 speeds;   // by pace, in millimetres a tick
    int territory;
    int den;        // the radius of its home
    int ceiling;    // of its flight
    uint stamina;
    int hunger;     // a beat
    int thirst;
    int stomach;    // in points of nourishment
    uint mouthful;  // units of a plant, or morsels
    uint recovery;  // the beats in which it gains, or loses, all its health
    uint unused2;
    int bite;
    int morsels;    // on its carcass
    int growth;
    int gestation;
    int incubation;
    int ageShift;   // brings any age under 1,024
    ivec2 health;
    ivec2 span;
    ivec2 litter;
    int deadTime;   // in ticks, as a Kind's
    int sinkTime;
    uint mostAdults; // in a home
    uint mostMales;
    uint mostFemales;
    uint unused;
    uint firstSlot;
    uint slots;
    uint firstHome;
    uint homes;
};

// The ground of the wildlife is cut into patches, each with at most one plant or place to drink.
const int PATCH_BITS = 12;

struct Habitat {
    ivec2 low;
    ivec2 high;
    ivec2 patches; // columns and rows
    uint slots;
    uint claimMask;
};

const uint RAINED = 1u;
const uint SHONE = 2u;

// What Go decides for whole species, with a bit for each.
struct Almanac {
    uint resting;
    uint sluggish;
    uint paused;
    uint weather;  // RAINED or SHONE
    uint history;  // the same since plants last grew
    uint sitter;   // the sex whose turn it is at the nest
    uint linger;   // ticks for which a battlefield draws scavengers
    uint field;    // that leads to water, or all ones
};

// The gauge of that field: animals pass wherever there is a free cell.
const uint ANY_WALKER = 1u;

// A patch's site is two bytes that place it within the patch, and then what is there.
const int SITE_SHIFT = 16;
const uint BARE = 0u;
const uint BANK = 1u;
const uint WATERHOLE = 2u;
const uint FIRST_PLANT = 3u;
const uint MAX_PLANTS = 16u;

// Its crop is the units of food left. With none, the bits above count the quarters of a day since, and note their weather.
const uint CROP_MASK = 255u;
const int HISTORY_SHIFT = 8;
const int FALLOW_SHIFT = 10;

// By history: normal, rainy, sunny and both. Each word is a least and a most, as a pair.
struct Flora {
    uvec4 amounts;
    uvec4 regrowth; // quarters of a day
    ivec4 nourishment; // x, in points a unit
};

struct Haunt {
    ivec2 position;
    ivec2 spring; // the nearest water, or zero
    ivec4 island; // x is the same for homes that can be walked between
};

// Who lives in a home, counted anew each beat. Each of the last three is a rank above a slot, or 0.
struct Household {
    uint males;
    uint females;
    uint young;   // with eggs
    uint wanting; // those who are kept at home, and could eat
    uint leader;
    uint youngestMale;
    uint youngestFemale;
    uint unused;
};

const uint MALE = 1u;
const uint FEMALE = 2u;
const uint SEX_MASK = 3u;
const uint SLAIN = 4u;
const uint COURTED = 8u; // it has yet to conceive its litter
const int LITTER_SHIFT = 8;

struct Vitals {
    int food;
    int water;
    int age;     // below 0 in the egg
    uint marks;  // its sex, the flags above, and the litter that it carries
    int vigour;  // its full health
    int span;
    int brood;   // until it gives birth, or else until its last young are grown
    uint unused;
};

// Each is zero if it is not known.
struct Recall {
    ivec2 pasture;
    ivec2 spring;
    ivec2 danger;
    ivec2 spot; // where it wanders to
};

// Above the index of its home, or of its last.
const uint HOMELESS = 0x80000000u;
const int HOME_BITS = 18;

struct Temper {
    uint home;
    uint clocks; // a byte each: its fright, its truce, its breath used, and its cry
};

// The states. The four from CONTENT are calm, the last two roused, and all but the first active.
const uint ASLEEP = 0u;
const uint CONTENT = 1u;
const uint FORAGING = 2u;
const uint WATERING = 3u;
const uint SOCIAL = 4u;
const uint TIRED = 5u;
const uint ALERT = 6u;
const uint ESCAPING = 7u;
const uint ASSAILING = 8u;
const uint ANIMAL_STATES = 9u;

// The things that an animal can know of and be at. It senses the first eight afresh each beat.
const uint THE_THREAT = 0u;
const uint THE_PREY = 1u;
const uint THE_MATE = 2u;
const uint THE_RIVAL = 3u;
const uint THE_FRIEND = 4u;
const uint THE_FOE = 5u;
const uint THE_PACK = 6u;
const uint THE_FOOD = 7u;
const uint THE_PASTURE = 8u;
const uint THE_WATER = 9u;
const uint THE_HOME = 10u;
const uint THE_LEADER = 11u;
const uint THE_BATTLEFIELD = 12u;
const uint THE_NEARBY = 13u;
const uint THE_AFIELD = 14u;
const uint THE_LURE = 15u;

// Its facts are 64 bits: one for knowing of each thing, one for being at each, and these.
const uint AT_THE = 16u;
const uint IS_ALIVE = 32u;
const uint IS_DONE = 33u;
const uint IS_BEDTIME = 34u;
const uint IS_RAINY = 35u;
const uint IS_SUNNY = 36u;
const uint IS_HUNGRY = 37u;
const uint IS_STARVING = 38u;
const uint IS_SATED = 39u;
const uint IS_THIRSTY = 40u;
const uint IS_PARCHED = 41u;
const uint IS_QUENCHED = 42u;
const uint IS_HURT = 43u;
const uint IS_WEARY = 44u;
const uint IS_WINDED = 45u;
const uint IS_YOUNG = 46u;
const uint IS_MALE = 47u;
const uint IS_LEADING = 48u;
const uint IS_PREGNANT = 49u;
const uint IS_FERTILE = 50u;
const uint IS_CROWDED = 51u;
const uint IS_HOUSEBOUND = 52u;
const uint IS_PROVIDER = 53u;
const uint IS_ON_OWN_GROUND = 54u;
const uint IS_ALARMED = 55u;
const uint IS_NEAR_ARMY = 56u;
const uint IS_CORNERED = 57u;
const uint IS_COWED = 58u;
const uint IS_BOLDER = 59u;
const uint IS_STRUCK = 60u;
const uint IS_PARENT = 61u;
const uint IS_SHELTERED = 62u;

// An act is a verb, then a thing, then a pace.
const uint DO_WAIT = 0u;
const uint DO_GO = 1u;
const uint DO_FLEE = 2u;
const uint DO_CIRCLE = 3u;
const uint DO_EAT = 4u;
const uint DO_DRINK = 5u;
const uint DO_BITE = 6u;
const uint DO_THREATEN = 7u;
const uint DO_COURT = 8u;
const uint DO_CALL = 9u;
const uint DO_SHARE = 10u;
const uint DO_SLEEP = 11u;
const uint DO_LOOK = 12u;
const uint DO_LEAVE_HOME = 13u;
const uint DO_FIND_HOME = 14u;
const uint DO_FORGET = 15u;
const int THING_SHIFT = 4;
const int PACE_SHIFT = 8;
const uint STILL = 0u;
const uint WALKING = 1u;
const uint TROTTING = 2u;
const uint RUNNING = 3u;
const uint JUST_BEGUN = 0x400u;

// The kinds of node. A composite's is its way of picking children, plus BOUGH_SELECTS unless it is a sequence.
const uint BOUGH_IN_ORDER = 0u;
const uint BOUGH_AT_RANDOM = 1u;
const uint BOUGH_SHUFFLED = 2u;
const uint BOUGH_SELECTS = 4u;
const uint BOUGH_LIMIT = 8u;
const uint BOUGH_REPEAT = 9u;
const uint BOUGH_INVERT = 10u;
const uint BOUGH_SUCCEED = 11u;
const uint BOUGH_UNTIL_FAIL = 12u;
const uint BOUGH_TEST = 13u;
const uint BOUGH_CHANCE = 14u;
const uint BOUGH_ACT = 15u;
const uint TREE_LEVELS = 8u;
const uint MOST_BOUGHS = 8u;  // children of a composite
const uint TREE_STEPS = 512u; // in a beat; Go refuses a tree that could take more
const uint CERTAIN = 32768u;

// A node of a behaviour tree. Its children lie together.
struct Bough {
    uint kind;
    uint parent;
    uint first;
    uint amount; // children, beats, repeats, or a chance in parts of CERTAIN
    uint needs;  // a fact
    uint act;
    uvec2 until; // an act succeeds on any of these facts
};

// A state of a species.
struct Instinct {
    uint root;
    uint firstUrge;
    uint urges;
    uint unused;
};

// A way out of a state.
struct Urge {
    uvec2 heeded; // facts
    uvec2 wanted; // their values
    uvec4 to;     // x
};

struct Mind {
    uvec4 levels; // 16 bits for each node from the root down to the act that is under way; 0 for one not begun
    uint state;
    uint act;
    uint outcome; // of its tree in the last beat
    uint unused;
};

const uint UNDER_WAY = 0u;
const uint SUCCEEDED = 1u;
const uint FAILED = 2u;

// For each of the first eight things, the gap to the nearest in 16ths of a metre above its slot, or NONE.
struct Percept {
    uvec4 first;
    uvec4 second;
};

// Each is all ones if there is none.
struct Discovery {
    uint plant; // a patch
    uint bank;
    uint alarm; // the hops that the loudest cry has left
    uint push;  // a pair: away from those who overlap it, with its bits inverted
};

// Each is zero if there is none.
struct Omen {
    ivec2 army;
    ivec2 battlefield;
};

const uint BATTLEFIELDS = 64u;

struct Battlefield {
    ivec2 position;
    uint until; // a tick
    uint unused;
};

// A deed's meal is a patch, or this and a slot, or the fallen of a battle.
const uint CARCASS = 0x80000000u;
const uint THE_FALLEN = 0x40000000u;
const int SPEED_SHIFT = 16;

struct Deed {
    ivec2 goal;
    uint act; // and above it the speed
    uint meal;
};

struct Tread {
    int height;
    int detour; // how far it has turned aside to follow a wall or a shore
};

// What others did to it in the last beat.
struct Brunt {
    uint harm;
    uint by; // BITTEN or THREATENED, above a slot
    uint courted;
    uint unused;
};

const uint THREATENED = 0x400000u;
const uint BITTEN = 0x800000u;

// One that is to be born or let loose.
struct Arrival {
    ivec2 position;
    uint home;
    uint sex; // 0 for either
    int age;
    int food;
    int water;
    int health; // in 1,024ths of its full health
};

const uint BY_BIRTH = 0u;
const uint BY_FOUNDING = 1u;
const uint BY_RESTOCKING = 2u;

struct ArrivalParams {
    uint cause;
    uint first; // the slot of the first Arrival that Go has written
    uint count;
    uint unused;
};

// A species' running totals.
struct Stocktake {
    uint alive;
    uint eggs;
    uint expected; // in the womb
    uint born;
    uint restocked;
    uint aged;
    uint starved;
    uint parched;
    uint killed;
    uint dropped; // for want of a slot
    uint blinded; // 1 once any has stood in too dense a throng to sense it
    uint unused;
};
