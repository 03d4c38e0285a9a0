// Finding units by where they show, counting a set of them, and marking it.

// The box that a type of unit fills, in metres.
struct Hull {
    vec2 halves; // of its depth and its width
    float height;
    float ring;  // the radius of its mark; 0 for a building, whose mark follows its sides
};

// The slots of a heat share a word, which holds the least rank among them and, in these low bits, whose that is.
const int HEAT_BITS = 11;

struct TouchParams {
    vec2 point;     // from -1 to 1 across the picture
    float reach;    // the pixels by which it may miss
    float farthest; // how far ahead the ground hides all
};

struct DescribeParams {
    uint heats;
};

// A copy of one unit.
struct Description {
    ivec2 position;
    ivec2 velocity; // millimetres a second
    uint slot; // or NONE
    uint id;
    uint army;
    uint row;
    int life;
    uint experience;
    uint state; // as sim.State
    uint target;
    uint load;
    uint goods;
    uint group;
    uint working;
};

struct GatherParams {
    vec4 area;     // its middle and half its size, in pixels from the middle of the picture, with y up
    uint anywhere; // 1 if the area does not matter
    uint group;    // or NONE
    uint room;     // the ids that there are bits for
    uint slots;
};

// The slots of an invocation.
const uint HEADCOUNT_RUN = 32u;
const uint FULL_HEALTH = 255u;
const int PLACE_PART_BITS = 11;

// The words of a headcount.
const uint PLACE_SUMS = 0u; // x and y, for each of three parts
const uint BEARERS = 6u;
const uint ARMY_SHARES = 7u; // a count and a health for each

struct HeadcountParams {
    uint room; // the ids that there are bits for
};
