// Rubble is cut into squares, so many bits of millimetres wide, which share a table of rocks.
const int LEDGE_BITS = 12;
const uint ROCK_PLACES = 1024u;
const uint ROCK_FLIGHT = 32u; // ticks from the brow to the ground
const uint ROCK_REST = 80u;   // and then until its place is free

struct Rock {
    ivec2 position; // where it lands
    uint lands;     // the tick, or 0 for none yet
    uint source;    // a pair: from there to where it breaks off
};

struct RockfallParams {
    uint strength;
};
