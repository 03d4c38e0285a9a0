// What the muster tells Go, so that a camera can find the action.

const uint MUSTER_SHARES = 2048u; // slots are dealt out in turn to this many shares
const uint EVERY_ARMY = 0xFFFFFFFFu;

struct MusterParams {
    uint slots;
    uint army; // whose units count, or EVERY_ARMY
    uvec2 unused;
};

// How many units a share has, and some that stand for the rest.
struct Sighting {
    ivec2 position; // of a living unit or, with none, of a corpse
    ivec2 fight;    // of one that is in melee
    vec2 velocity;  // the mean of the living, in metres a tick
    uint nation;    // of the unit at position
    uint living;
    uint fighting;
    uint fallen;
    uvec2 unused;
};
