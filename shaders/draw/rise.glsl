// How a building rises: its foundation is laid, and then its walls grow.

const float FOUNDING = 0.15;         // the share of the work that goes on the foundation
const float FOUNDATION_HEIGHT = 0.3; // metres
const float FINISHED = 1e4;          // a top that cuts nothing off

// The metres that stand of one that will be so high. Walls take longer than the roofs and spires above them.
float topOf(float unbuilt, float height) {
    float built = 1.0 - unbuilt, slab = min(FOUNDATION_HEIGHT, height), raised = (built - FOUNDING) / (1.0 - FOUNDING);
    return built < FOUNDING ? slab * (0.4 + 0.6 * built / FOUNDING) : mix(slab, height, raised * (0.5 + 0.5 * raised * raised));
}
