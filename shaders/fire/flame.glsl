// Shows a slot's fire to those who only look at it.
#include "fire/lattice.glsl"

readonly buffer Flames { Flame flames[]; };

struct Blaze {
    ivec2 position;
    int height; // of its foot, above the ground under the unit
    int size;   // its width, or 0 when it is out
};

const int RUBBLE_HEIGHT = 400;

// How many nodes may burn on a slot that is not vacant: at most MAX_NODES.
uint nodesOf(Badge badge, Kind kind) {
    if (fires.slots == 0u) return 0u;
    ivec2 nodes = latticeOf(Motion(ivec2(0), 0u, 0u), kind).nodes;
    return hasLattice(badge) ? uint(nodes.x * nodes.y) : 1u;
}

// For a unit that is no building.
bool isBurning(uint slot) { return slot < fires.slots && flames[slot].size != 0u; }

int widthOf(Flame flame, int full) { return flame.size == 0u ? 0 : int(highProduct(uint(full) << 8, flame.size)) + 1; }

// One of a slot's nodesOf. Those at a building's edge lie on its walls, and the rest on its roof.
Blaze blazeOf(uint slot, uint node, Badge badge, Kind kind, Motion motion, int life) {
    if (!hasLattice(badge)) return Blaze(motion.position, kind.stature >> 2, widthOf(flames[slot], 2 * kind.radius));
    Lattice lattice = latticeOf(motion, kind);
    ivec2 cell = cellOfNode(lattice, node), offset = middleOf(lattice, cell), inset = lattice.extent - abs(offset);
    uint whim = scramble(badge.id * MAX_NODES + node);
    bool frontOrBack = cell.x == 0 || cell.x == lattice.nodes.x - 1, side = cell.y == 0 || cell.y == lattice.nodes.y - 1;
    // One in a thin wall is seen from both sides only if it is on top.
    bool onTop = !frontOrBack && !side || min(lattice.nodes.x, lattice.nodes.y) == 1;
    if (!onTop && frontOrBack && (!side || (whim & 256u) == 0u)) offset.x += sign(offset.x) * inset.x;
    else if (!onTop) offset.y += sign(offset.y) * inset.y;
    int height = life <= 0 ? RUBBLE_HEIGHT : kind.stature * (onTop ? 192 : 32 + int(whim & 127u)) >> 8;
    return Blaze(pointBy(motion, offset), height, widthOf(flames[fires.slots + firstNodeOf(badge) + node], int(NODE_SPACING)));
}
