// A tick looks at one run of the slots, of so many.
const uint PRESENCE_PERIOD = 16u;
// A report names this many plots at most, each in a place that changes with the tick.
const uint PRESENCE_PLACES = 1024u;

struct PresenceParams {
    uint first; // slot
    uint slots;
};
