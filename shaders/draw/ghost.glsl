// A building that is yet to be founded.
struct GhostParams {
    vec4 tint; // with an alpha of 0 it leaves only its depth
    ivec2 position;
    uint marks; // as a figure's
    uint unused;
};
