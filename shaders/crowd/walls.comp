// Moves a unit by its stride, sliding along walls. Walls come last, so no pressure can undo them.
// Reads bodies, strides and the ground; writes motions. An invocation is a body.
#include "base/invocation.glsl"
#include "grid/query.glsl"
#include "ground/ground.glsl"
#include "unit/unit.glsl"

readonly buffer Strides { Stride strides[]; };
readonly buffer Intents { Intent intents[]; };
writeonly buffer Motions { Motion motions[]; };

// From the nearest point of a wall to a position. The wall is an offset from a cell.
ivec2 awayFrom(uint wall, ivec2 cell, ivec2 position) {
    const int far = 16383;
    ivec2 offset = ivec2(int(wall << 27) >> 27, int(wall << 22) >> 27);
    ivec2 corner = (cell + offset) * ground.cell;
    return offset == ivec2(0) ? ivec2(far) : clamp(position - clamp(position, corner, corner + ground.cell), -far, far);
}

ivec2 shorter(ivec2 a, ivec2 b) { return a.x * a.x + a.y * a.y <= b.x * b.x + b.y * b.y ? a : b; }

// Pushes a body out of the nearest of a cell's walls.
ivec2 pushedOut(ivec2 position, int radius, ivec2 cell, Cell near) {
    ivec2 away = shorter(shorter(awayFrom(near.walls, cell, position), awayFrom(near.walls >> WALL_BITS, cell, position)),
                         shorter(awayFrom(near.walls >> 2 * WALL_BITS, cell, position), awayFrom(near.facts, cell, position)));
    return position + along(roughDirection(away), max(radius - roughLength(away), 0));
}

// A step of less than a cell. Pushing out is only a courtesy: the test of cells is what holds.
ivec2 stepped(ivec2 from, ivec2 shift, Kind kind) {
    ivec2 cell = cellOf(from);
    Cell near = cellAt(cell);
    // Twice, for an inside corner.
    ivec2 to = pushedOut(pushedOut(from + shift, kind.radius, cell, near), kind.radius, cell, near);
    ivec2 margin = min(ivec2(kind.radius), ground.size >> 1);
    to = clamp(clamp(to, margin, ground.size - margin), from - ground.cell + 1, from + ground.cell - 1);

    ivec2 next = cellOf(to);
    uint clearance = clamp(clearanceOf(near), 1u, clearanceIn(kind.gauge));
    bool acrossX = admits(ivec2(next.x, cell.y), clearance), acrossY = admits(ivec2(cell.x, next.y), clearance);
    if ((acrossX || acrossY) && admits(next, clearance)) return to;
    return acrossX ? ivec2(to.x, from.y) : acrossY ? ivec2(from.x, to.y) : from;
}

void main() {
    uint index = invocation();
    if (index >= bodyCount()) return;
    uint slot = bodySlots[index];
    Kind kind = statsOf(badges[slot]);
    Stride stride = strides[index];
    ivec2 shift = unpackPair(stride.shift), position = bodies[index].position, unhindered = position + shift;

    int longest = min(ground.cell >> 1, kind.radius - (kind.radius >> 2));
    if (shift != ivec2(0)) do {
        int span = widest(shift);
        ivec2 part = span <= longest ? shift : shrink(shift * (longest * reciprocal(span) >> 10), 14);
        position = stepped(position, part, kind);
        shift -= part;
    } while (shift != ivec2(0));

    // A wall takes the part of the velocity that runs into it.
    ivec2 velocity = unpackPair(stride.velocity), normal = roughDirection(position - unhindered);
    velocity -= along(normal, min(component(velocity, normal), 0));
    motions[slot] = Motion(position, packPair(velocity), intents[slot].heading & 0xFFFFu);
}
