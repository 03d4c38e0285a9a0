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

    // The rest is unset with NO_SKY. Shaders read most of it through air.glsl.
    vec4 toLight;     // the sun or the moon, never so low that shadows pass EVENING_SHADOW
    vec4 sunlight;
    vec4 skylight;
    vec4 groundlight;
    vec4 shadow;
    vec4 haze;        // the horizon, away from the sun
    vec4 blush;       // and under it
    vec4 halo;        // the sky a little above the horizon
    vec4 zenith;
    vec2 shadowward;
    vec2 sunBearing;  // of length 1
    vec2 sunAhead;    // that bearing, ahead of the camera and to its right
    vec2 wind;
    vec2 cloudShift;  // the target's place in the clouds' pattern, from 0 to 1
    float cloudShade; // the share of the sun that a cloud takes
    float cloudEdge;  // where in their pattern clouds begin
    float fading;     // of colours to grey
    float soaking;    // what rain leaves of the ground's brightness
    float rain;
    float gloom;      // from 0 by day to 1 when every lamp is lit
    float sails;      // the turn of a mill's, from 0 to 1
    float flameGain;  // firelight shows more in the dark
    float grazing;    // how much more than its share of a low sun the ground gets
    float nightSight; // light that only units get, so that they can be seen in the dark
};

// Under a sky, no shadow is longer than this many hundredths of its height.
const int EVENING_SHADOW = 280;

// The clouds repeat every 2^CLOUD_BITS millimetres.
const int CLOUD_BITS = 23;

// What only the sky itself shows.
struct HeavenParams {
    vec4 toSun;     // and the brightness of its disc
    vec4 sunColor;
    vec4 toMoon;    // and its brightness
    vec4 cloudLit;  // and the share of the sky that clouds cover
    vec4 cloudDark; // and how much of the sky the fog hides
    vec4 pole;      // that the stars turn round, and their brightness
    vec4 equinox;   // a direction among the stars, square to that
};

struct RainParams {
    vec4 fallen; // the eye's place among the drops, in metres that repeat every RAIN_PERIOD
};

const int RAIN_PERIOD = 256;
const int RAIN_FALL = 9;     // metres a second
const int RAIN_CARRIED = 45; // hundredths of the wind, since all of it would lay a gale's rain flat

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
    float pliancy; // 1 if the wind bends it
    uint unused;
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

// Above this, the tint of a tree on generated ground has four bits of how far it can be seen through.
const int VEIL_SHIFT = 28;

struct LodeParams {
    uint lodes;
    uint speciesCount;
};

// How a resource looks.
struct Ware {
    uint color;  // its alpha is the share of it in the leaves of its trees
    uint timber; // 1 if it grows on trees
};
