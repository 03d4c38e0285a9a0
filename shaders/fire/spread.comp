// Lets a grown flame throw a spark one way: to the next node or, from the edge, to each building
// within its leap. Reads flames and the neighbour grid; writes sparks. An invocation is a node.
#include "base/invocation.glsl"
#include "fire/spark.glsl"
#include "grid/query.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Flames { Flame flames[]; };
readonly buffer Hearths { uint hearths[]; };

void landOn(uint slot, ivec2 from, int leap, uint spark) {
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    if (!hasLattice(badge) || gapTo(from, motions[slot], kind) > leap) return;
    Lattice lattice = latticeOf(motions[slot], kind);
    atomicMax(sparks[firstNodeOf(badge) + nodeNearest(lattice, offsetNearest(lattice, from))], spark);
}

void leapFrom(uint source, ivec2 from, int leap, uint spark) {
    uint fuel = WALK_FUEL;
    for (uint t = 0u; t < grid.tiers; t++) {
        int range = leap + tiers[t].radius;
        Query query = queryOf(tiers[t], from - range, from + range);
        for (int y = query.low.y; y <= query.high.y; y++) {
            Row row = affordable(rowOf(query, y), fuel);
            for (uint i = 0u; i < row.count; i++) {
                uint index = bodyIn(query, row, i), slot = bodySlots[index];
                if (slot != source && widest(bodies[index].position - from) <= range) landOn(slot, from, leap, spark);
            }
        }
    }
}

void main() {
    uint node = invocation(), building = node / MAX_NODES;
    if (building >= fires.buildings) return;
    Flame flame = flames[fires.slots + node];
    if (flame.size < FULL_FLAME >> 1 || flame.dying != 0u) return;
    uint slot = hearths[building];
    Badge badge = badges[slot];
    Fuel fuel = fuels[statsRowOf(badge)];
    if (randomOfNode(badge.id, node, FOR_SPREADING) >= fuel.spread) return;

    Lattice lattice = latticeOf(motions[slot], statsOf(badge));
    uint way = randomOfNode(badge.id, node, FOR_SPARK_PLACE), spark = sparkFrom(lighterOf(flame));
    ivec2 hop = ((way & 1u) == 0u ? ivec2(1, 0) : ivec2(0, 1)) * ((way & 2u) == 0u ? 1 : -1);
    ivec2 cell = cellOfNode(lattice, node - firstNodeOf(badge)), next = cell + hop;
    if (next == clamp(next, ivec2(0), lattice.nodes - 1)) {
        atomicMax(sparks[firstNodeOf(badge) + nodeAt(lattice, next)], spark);
    } else {
        ivec2 edge = clamp(middleOf(lattice, cell) + 2 * hop * lattice.extent, -lattice.extent, lattice.extent);
        leapFrom(slot, pointBy(lattice.body, edge), fuel.leap, spark);
    }
}
