// What the interface is made of.

const uint STAMPED = 1u; // a kind of patch that copies a part of the atlas, pixel for pixel

// A box with round corners. Lengths are in pixels, and pairs in one word have 16 bits each.
struct Patch {
    vec2 middle;
    vec2 reach; // half its size, along and across
    vec2 along;
    float radius;
    float stroke; // the width of its outline, or 0 to fill it
    uint paint;
    uint texel; // of a stamp's top left corner
    uint clipFrom;
    uint clipTo;
    uint kind;
    uint unused1;
    uint unused2;
    uint unused3;
};

struct InterfaceParams {
    vec2 size;
    uint first;
    uint unused;
};
