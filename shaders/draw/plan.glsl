// Where the sandbox's picture of the ground lies. Lengths are in pixels.
struct PlanParams {
    vec2 size; // of the target
    vec2 corner; // the map's north-west one
    vec2 extent; // of the map
    vec2 unused;
};
