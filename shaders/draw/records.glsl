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
