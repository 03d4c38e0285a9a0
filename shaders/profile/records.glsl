// Slots that one invocation of phases.comp counts.
const uint PHASES_RUN = 8u;

// Where phases.comp keeps its counts. Those of the living who have no target come first.
const uint STANDING_COUNT = 0u;
const uint APPROACHING_COUNT = 1u;
const uint ATTACKING_COUNT = 2u;
const uint MOVING_COUNT = 3u;
const uint FALLEN_COUNT = 4u;
const uint SINKING_COUNT = 5u;
const uint PHASE_COUNTS = 6u;

struct PhasesParams {
    uint slots;
};

// Words that spin.comp writes.
const uint SPIN_WORDS = 1024u;

struct SpinParams {
    uint rounds;
};
