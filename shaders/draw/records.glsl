// What Go tells the drawing shaders. Floats are metres east and south of the camera's centre.

// Units are drawn in two layers, so that nothing on the ground covers the living.
const uint LOWER_LAYER = 0u; // corpses and shadows
const uint UPPER_LAYER = 1u; // the living

struct View {
    vec4 clipX;   // the columns of the matrix from metres to clip space
    vec4 clipY;
    vec4 clipZ;
    vec4 clipW;
    ivec2 centre; // on the map, in millimetres
    float pixel;  // a pixel's side, in metres
    uint layer;
    uint slots;
    uint quads;   // in the list of indices, which is drawn as often as the slots need
    uvec2 unused;
};
