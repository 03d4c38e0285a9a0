// What a trigger waits for.
const uint ON_KILL = 0u;
const uint ON_HIT = 1u;
const uint ON_HURT = 2u;
const uint ON_HEALTH = 3u;
const uint ON_EXPERIENCE = 4u;
const uint ON_PROMOTION = 5u;

const uint CERTAINTY = 1000u; // chances and shares are in thousandths
const uint MOST_EXPERIENCE = 1000000000u;
// The mark that a hit leaves for the first trigger. Each of the others has the next bit.
const uint FIRST_TRIGGER_MARK = 2u;

// A unit has a 16-bit timer for each technology that a trigger could give it.
const uint TIMERS_EACH = 8u;
const uint FOR_LIFE = 0xFFFFu;

// The slots of an invocation, in a battle whose triggers wait only on kills and what follows from them.
const uint CAREER_RUN = 32u;

// A trigger, as one row has it. The table opens with one for each mark, for hits whose striker is not known.
struct RowTrigger {
    uint event;
    uint mark;
    uint chance;
    uint threshold; // of health or experience
    uint reward;    // its place in the table of those
    uint byVictim;  // 1 if it has a reward for each class of victim
    uint takes;     // the share of the victim's experience
    uint levels;
    uint gives;     // a bit for a technology, of those that triggers give
    uint inflicts;
    uint repeats;   // 1 if the level that it gives raises its threshold
    uint unused;
};

struct Reward {
    uint experience;
    uint health;
};

// A row's place among those of a nation's type. They lie together: a level after another, and
// within a level one for each set of the technologies that can reach it.
struct Rung {
    uint firstTrigger;
    uint triggers;
    uint victimClass;
    uint levelsLeft;
    uint reach;    // the technologies that it could be given
    uint given;    // those that are on
    uint plainRow; // the row of its level with none on
    uint unused;
};

// What a unit has won from others in this tick, beside experience. Few battles have any.
struct Spoils {
    uvec2 health; // summed in halves, which cannot overflow, as its earnings of experience are
    uint levels;
    uint given;
};

// Who last inflicted a technology on a unit.
struct Culprit {
    uint slot;
    uint id;
    uint marks;  // of its badge
    uint victim; // that unit's id, plus 1, since the record outlives it
};

struct CareerParams {
    uint run;       // slots of an invocation: 1 or CAREER_RUN
    uint inflicted; // the technologies that hits give
    uint spoils;    // 0 when there are no such records
};
