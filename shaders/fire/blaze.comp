// Burns the nodes of buildings. Reads and clears sparks; writes flames and wounds. An invocation is a node.
#include "base/invocation.glsl"
#include "fire/tend.glsl"

readonly buffer Hearths { uint hearths[]; };

const uint SMOULDER = FULL_FLAME / 300u; // lost in each tick by a flame on rubble

void main() {
    uint node = invocation(), building = node / MAX_NODES;
    if (building >= fires.buildings) return;
    Flame flame = flames[fires.slots + node];
    uint spark = sparks[node];
    if (spark == 0u && flame.size == 0u) return;
    sparks[node] = 0u;

    uint slot = hearths[building];
    Badge badge = badges[slot];
    Fuel fuel = fuels[statsRowOf(badge)];
    if (lives[slot] == VACANT || badge.id != fires.firstBuilding + building) {
        flame = NO_FLAME;
    } else if (lives[slot] <= 0) {
        flame = dwindled(flame, SMOULDER);
    } else {
        flame = aged(flame, fuel, randomOfNode(badge.id, node, FOR_BURNING_OUT));
        flame = kindled(flame, fuel, spark, randomOfNode(badge.id, node, FOR_CATCHING));
        scorch(slot, flame, fuel);
    }
    flames[fires.slots + node] = flame;
}
