// Which nodes a slot has, and where they lie on a building.
#include "building/outline.glsl"
#include "fire/records.glsl"
#include "unit/unit.glsl"

uniform Fires { FireShape fires; };

const uint NODE_SPACING = 2500u; // at most, until the lattice is full

// Its x runs towards the building's front, and its y to the right.
struct Lattice {
    Motion body;
    ivec2 extent; // from the centre to a corner
    ivec2 nodes;
};

bool hasLattice(Badge badge) { return badge.id - fires.firstBuilding < fires.buildings; }

// Among those of all buildings.
uint firstNodeOf(Badge badge) { return (badge.id - fires.firstBuilding) * MAX_NODES; }

int nodesAcross(int extent) { return int(clamp(quotient(uint(2 * extent) + NODE_SPACING - 1u, NODE_SPACING), 1u, LATTICE_SIDE)); }

Lattice latticeOf(Motion motion, Kind kind) {
    ivec2 extent = max(unpackPair(kind.footprint), 1);
    return Lattice(motion, extent, ivec2(nodesAcross(extent.x), nodesAcross(extent.y)));
}

uint nodeAt(Lattice lattice, ivec2 cell) { return uint(cell.y * lattice.nodes.x + cell.x); }

ivec2 cellOfNode(Lattice lattice, uint node) {
    int row = int(quotient(node, uint(lattice.nodes.x)));
    return ivec2(int(node) - row * lattice.nodes.x, row);
}

// The middle of a cell, from the building's centre.
ivec2 middleOf(Lattice lattice, ivec2 cell) {
    uvec2 spans = uvec2(lattice.extent * (2 * cell + 1));
    return ivec2(quotient(spans.x, uint(lattice.nodes.x)), quotient(spans.y, uint(lattice.nodes.y))) - lattice.extent;
}

// The point of the building that is nearest to one on the map, from its centre.
ivec2 offsetNearest(Lattice lattice, ivec2 point) { return clamp(seenFrom(lattice.body, point), -lattice.extent, lattice.extent); }

uint nodeNearest(Lattice lattice, ivec2 offset) {
    uvec2 spans = uvec2((clamp(offset, -lattice.extent, lattice.extent - 1) + lattice.extent) * lattice.nodes);
    return nodeAt(lattice, ivec2(quotient(spans.x, uint(2 * lattice.extent.x)), quotient(spans.y, uint(2 * lattice.extent.y))));
}
