// What Go tells the drawing shaders. Floats are metres east, south and up from the camera's target.
#include "base/records.glsl"

struct View {
    vec4 eye;
    vec4 right;
    vec4 up;
    vec4 forward;
    ivec2 centre;   // the target on the map, in millimetres
    vec2 size;      // in pixels
    float focal;    // the pixels that a metre spans, a metre away
    float nearest;  // what is nearer is not drawn
    float hazeFrom;
    float hazeRate; // a metre
    uint tick;
    float lag;      // the frame lies this much of a tick earlier
    uint slots;
    uint samples;
    int level;       // the height of the target, in millimetres
    float roughness; // the pixels by which the drawn ground may miss its height
    uvec2 unused;
};

// A draw whose counts the device fills in. See gpu.CommandBytes.
struct Command {
    uint count;
    uint instances;
    uint first;
    uint unused;
    uvec2 unused2;
    uint list;      // where its figures start
    uint room;      // how many it may have
};

struct PanelParams {
    ivec2 at;
    ivec2 size;
};

// The draws of props: the trees that are too far for a mesh, and then each shape.
const uint FAR_TREES = 0u;
const uint STUMP_SHAPE = 1u;
const uint OUTCROP_SHAPE = 2u;
const uint SCREE_SHAPE = 3u;
const uint LOG_SHAPE = 4u;
const uint SACK_SHAPE = 5u;
const uint BAY_SHAPE = 6u;   // of scaffolding
const uint STACK_SHAPE = 7u; // of timber and stone
const uint TREE_SHAPES = 8u; // two for each species: the fine one, then the coarse

// Scaffolding has at most this many bays along a side, and as many above each other.
const int MOST_BAYS = 8;

// A rigid thing in one frame.
struct Prop {
    vec2 at;
    float height; // above the ground
    uint tint;
    vec2 size;    // multiplies its shape: along its x, and along the rest
    float heading;
    float lean;   // of its top, towards its heading
};

// A shape's x runs ahead, its y to the right and its z up.
struct PropVertex {
    vec4 position; // w is 1 where it follows a slope, and 0 where it keeps to the ground under the prop
    uint color;    // its alpha is the share of the prop's tint
    uint list;     // where the props of its shape start
    uvec2 unused;
};

// A kind of tree, in metres at a size of 1.
struct Species {
    float height;
    float bole;   // the height at which its crown begins
    float spread; // the radius of that
    float taper;  // 1 for a cone, and 0 for a round crown
    uvec2 leaves; // the colours between which its trees lie
    uint bark;
    uint unused;
};

struct FarTree {
    vec2 at;
    float size;
    uint traits; // its tint, and above 24 bits its species
};

struct LodeParams {
    uint lodes;
    uint speciesCount;
};

// How a resource looks.
struct Ware {
    uint color;  // its alpha is the share of it in the leaves of its trees
    uint timber; // 1 if it grows on trees
};
