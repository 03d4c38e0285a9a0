// What a script wants to know of the field. Each watch counts the units that pass its test.
const uint IN_CONTACT = 0u; // it strikes an enemy, and one of the two is of each party
const uint CROSSING = 1u;   // its step of this tick touches a zone
const uint OCCUPYING = 2u;  // it stands in a zone, unrouted
const uint IN_PLACE = 3u;   // it has got as near to its place as it can, unrouted
const uint ENROLLED = 4u;   // it lives
const uint ASTIR = 5u;      // it walks or has a target, unrouted

// How a party is chosen.
const uint PARTY_ARMY = 0u;
const uint PARTY_GROUP = 1u;
const uint PARTY_NATIONS = 2u;

// With the corners of a zone, this keeps an invocation's loops within bounds.
const uint WATCHES_AT_ONCE = 16u;

struct Watch {
    ivec2 low; // the bounds of its zone
    ivec2 high;
    uvec2 who; // how the party is chosen, and an army, a group or a set of nations
    uvec2 whom;
    uint test;
    uint reading; // its place in the report
    uint firstCorner;
    uint corners;
};

struct Reading {
    uint passed;
    uint members; // for IN_PLACE: the living, unrouted units of the party
    uint nations; // a bit for each that has a unit that passed
    uint taken;   // 0 when nobody was watching
};

struct WatchParams {
    uint first;
    uint count;
};
