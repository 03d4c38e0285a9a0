// How much of a square of ground is wall or obstacle, whatever the size of a cell.
#include "draw/view.glsl"
#include "ground/ground.glsl"

const int MOST_SAMPLES = 6; // along each side of the square

// Beyond the map's edge, its last cells repeat.
Cell nearestCell(ivec2 cell) { return cellAt(clamp(cell, ivec2(0), cellOf(ground.size - 1))); }

Cell cellUnder(ivec2 position) { return cellAt(cellOf(clamp(position, ivec2(0), ground.size - 1))); }

float blocked(Cell cell) { return roomOf(cell) == 0 ? 1.0 : 0.0; }

// Exact, for a square no wider than a cell.
float coverOfFourCells(ivec2 position, float side) {
    ivec2 shifted = clamp(position, ivec2(0), ground.size) + (ground.cell >> 1);
    ivec2 corner = cellOf(shifted);
    vec2 beyond = clamp(0.5 + vec2(position - corner * ground.cell) / side, 0.0, 1.0);
    float north = mix(blocked(nearestCell(corner - 1)), blocked(nearestCell(corner - ivec2(0, 1))), beyond.x);
    float south = mix(blocked(nearestCell(corner - ivec2(1, 0))), blocked(nearestCell(corner)), beyond.x);
    return mix(north, south, beyond.y);
}

// Where samples are cells apart, each also counts a wall that its cell knows to lie between them.
float coverOfSamples(ivec2 position, float side) {
    int samples = min(int(side / float(ground.cell)) + 3, MOST_SAMPLES);
    float stride = side / float(samples);
    int reach = min(int(0.5 * stride / float(ground.cell) + 0.5), WALL_HORIZON - 1);
    float sum = 0.0;
    for (int row = 0; row < samples; row++) {
        for (int column = 0; column < samples; column++) {
            Cell cell = cellUnder(position + ivec2((vec2(column, row) + 0.5) * stride - 0.5 * side));
            sum += max(blocked(cell), float(reach > 0 && roomOf(cell) <= reach));
        }
    }
    return sum / float(samples * samples);
}

// The share of the square with that centre and side, in metres, that is wall.
float cover(vec2 centre, float side) {
    side *= MILLIMETRES;
    ivec2 position = positionOf(centre);
    return side <= float(ground.cell) ? coverOfFourCells(position, side) : coverOfSamples(position, side);
}

// False when no wall lies within that many metres.
bool wallMayBeNear(vec2 offset, float reach) {
    if (ground.walled == 0u) return false;
    return float((roomOf(cellUnder(positionOf(offset))) - 1) * ground.cell) < reach * MILLIMETRES;
}
