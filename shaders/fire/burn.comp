// Burns a unit's one node, or hands a building's spark to blaze.comp. Reads and writes the slot's own
// wounds and flame; writes sparks, and the slot of each building. An invocation is a slot.
#include "base/invocation.glsl"
#include "fire/tend.glsl"

readonly buffer Motions { Motion motions[]; };
writeonly buffer Hearths { uint hearths[]; };

// Somewhere on the side that faces the one who lit it.
uint nodeStruck(uint slot, Badge badge, uint lighter) {
    Lattice lattice = latticeOf(motions[slot], statsOf(badge));
    ivec2 scatter = shrink(unpackPair(randomOf(badge.id, FOR_SPARK_PLACE)) * lattice.extent, 15);
    return nodeNearest(lattice, offsetNearest(lattice, motions[lighter == NONE ? slot : lighter].position) + scatter);
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    Flame flame = flames[slot];
    if (lives[slot] <= 0) {
        if (flame.size != 0u) flames[slot] = NO_FLAME;
        return;
    }
    Badge badge = badges[slot];
    uint spark = 0u;
    if ((wounds[slot].marks & IGNITED) != 0u) {
        uint striker = wounds[slot].striker;
        spark = sparkFrom(striker == 0u ? NONE : holderOf(striker));
    }
    if (hasLattice(badge)) {
        hearths[badge.id - fires.firstBuilding] = slot;
        if (spark != 0u) atomicMax(sparks[firstNodeOf(badge) + nodeStruck(slot, badge, lighterIn(spark))], spark);
    } else if (spark != 0u || flame.size != 0u) {
        Fuel fuel = fuels[statsRowOf(badge)];
        flame = kindled(aged(flame, fuel, randomOf(badge.id, FOR_BURNING_OUT)), fuel, spark, randomOf(badge.id, FOR_CATCHING));
        flames[slot] = flame;
        scorch(slot, flame, fuel);
    }
}
