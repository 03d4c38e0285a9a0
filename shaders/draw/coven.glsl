// How the interface learns what skills a selection has, and what they have made of it.

// The words of the tally begin with the whole selection's.
struct Coven {
    uint bearers; // of a skill and any mana
    uint shares;  // the sum of theirs, each up to FULL_MANA
    // The rest is only for a selection of one.
    int mana;
    int fullMana;
    int regain;   // a second
    int health;   // This and the next three are its stats under its effects.
    uint strength;
    uint defence;
    int speed;    // the share that is added to it, in units of 1 / WHOLE_TEMPO
    uint unused;
};

const uint COVEN_WORDS = 10u;
const uint FULL_MANA = 255u;
const int WHOLE_TEMPO = 1024;

// One of these follows for each skill.
struct CovenSkill {
    uint holders;
    uint rested; // those of them whose cooldown is over
    uint ready;  // those of these that have the mana
    uint lead;   // the most ticks of the cooldown that one has behind it
    uint left;   // of its effect on a selection of one, in ticks; 0 for none
};

struct CovenParams {
    uint slots;
    uint words; // of the set of ids
    uint alone; // 1 for a selection of one
    uint tick;
    uint armies; // the first of the tally's last words, which are 1 for each army that has a caster among the ids
    uint unused;
    uvec2 unused2;
};
