// The cells that a building blocks.
#include "building/outline.glsl"
#include "ground/ground.glsl"

// Whether its outline overlaps a cell. At a slant it errs by a hair towards yes, since Go rounds the corners.
bool coversCell(Motion body, Kind kind, ivec2 cell) {
    ivec2 halves = unpackPair(kind.footprint), slant = abs(frontOf(body));
    int slack = min(slant.x, slant.y) == 0 ? 0 : 4, halfCell = ground.cell >> 1;
    ivec2 middle = centreOf(cell), extent = along(slant, halves.x) + along(slant.yx, halves.y);
    ivec2 beyondOnMap = abs(middle - body.position) - extent - halfCell;
    ivec2 beyondSides = abs(seenFrom(body, middle)) - halves - component(ivec2(halfCell), slant);
    return max(max(beyondOnMap.x, beyondOnMap.y), max(beyondSides.x, beyondSides.y)) < slack;
}

bool isWalled(ivec2 cell) { return roomOf(cellAt(cell)) == 0; }

// Whether a cell is blocked by that building, and not by a wall or an obstacle on top of it.
bool isCellOf(Motion body, Kind kind, ivec2 cell) { return (cellAt(cell).facts & BUILT) != 0u && coversCell(body, kind, cell); }
