// Sums up a unit's fire.
#include "draw/view.glsl"
#include "fire/flame.glsl"

// The root of the width, in metres, of one flame as large as all of its own together.
float fireOf(uint slot, Badge badge, Kind kind, Motion motion, int life) {
    float area = 0.0;
    for (uint node = 0u, nodes = nodesOf(badge, kind); node < nodes; node++) {
        float width = float(blazeOf(slot, node, badge, kind, motion, life).size) / MILLIMETRES;
        area += width * width;
    }
    return sqrt(sqrt(area));
}
