// Sums up a unit's fire.
#include "draw/view.glsl"
#include "fire/flame.glsl"

#ifdef NO_FIRE
const bool MAY_BURN = false;
#else
const bool MAY_BURN = true;
#endif

// The root of the width, in metres, of one flame as large as all of its own together.
float fireOf(uint slot, Badge badge, Kind kind, Motion motion, int life) {
    float area = 0.0;
    for (uint node = 0u, nodes = MAY_BURN ? nodesOf(badge, kind) : 0u; node < nodes; node++) {
        float width = float(blazeOf(slot, node, badge, kind, motion, life).size) / MILLIMETRES;
        area += width * width;
    }
    return sqrt(sqrt(area));
}
