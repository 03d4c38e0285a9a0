// Moves a unit by its stride, sliding along walls, or out from under an obstacle.
// Walls come last, so no pressure can undo them.
// Reads bodies, strides and the ground; writes motions. An invocation is a body that avoid.comp listed.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "grid/query.glsl"
#include "ground/ground.glsl"
#include "unit/boosts.glsl"

readonly buffer Strides { Stride strides[]; };
readonly buffer Intents { Intent intents[]; };
readonly buffer Hemmed { uint hemmed[]; };
uniform ShortRoll { Roll roll; };
writeonly buffer Motions { Motion motions[]; };

ivec2 offsetIn(uint wall) { return ivec2(int(wall << 27) >> 27, int(wall << 22) >> 27); }

// From the nearest point of a wall to a position. The wall is an offset from a cell.
ivec2 awayFrom(uint wall, ivec2 cell, ivec2 position) {
    const int far = 16383;
    ivec2 offset = offsetIn(wall);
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

// A step of less than a cell, which walls may lengthen by `spare`. Pushing out is only a courtesy:
// the test of cells is what holds.
ivec2 stepped(ivec2 from, ivec2 shift, int spare, Kind kind) {
    ivec2 cell = cellOf(from);
    uint layer = layerOf(kind.gauge);
    Cell near = cellIn(layer, cell);
    // Twice, for an inside corner.
    ivec2 to = pushedOut(pushedOut(from + shift, kind.radius, cell, near), kind.radius, cell, near);
    ivec2 margin = min(ivec2(kind.radius), ground.size >> 1);
    ivec2 move = clamp(clamp(to, margin, ground.size - margin) - from, 1 - ground.cell, ground.cell - 1);
    // A unit that stands ignores the rounding of its distance from a wall.
    if (shift == ivec2(0) && widest(move) <= kind.radius >> 5) move = ivec2(0);

    // Under an obstacle only the way out counts. It crosses no other wall.
    bool buried = clearanceOf(near) == 0u;
    if (buried) move = offsetIn(near.walls) * (ground.cell >> 1);
    to = from + roughlyAtMost(move, roughLength(shift) + spare);
    if (buried) return clamp(to, ivec2(0), ground.size - 1);

    ivec2 next = cellOf(to);
    uint clearance = min(clearanceOf(near), clearanceIn(kind.gauge));
    bool acrossX = clearanceOf(cellIn(layer, ivec2(next.x, cell.y))) >= clearance;
    bool acrossY = clearanceOf(cellIn(layer, ivec2(cell.x, next.y))) >= clearance;
    if ((acrossX || acrossY) && clearanceOf(cellIn(layer, next)) >= clearance) return to;
    return acrossX ? ivec2(to.x, from.y) : acrossY ? ivec2(from.x, to.y) : from;
}

void main() {
    if (invocation() >= roll.count) return;
    uint index = hemmed[invocation()], slot = bodySlots[index];
    Kind kind = statsOf(badges[slot], slot);
    Stride stride = strides[invocation()];
    ivec2 shift = unpackPair(stride.shift), position = bodies[index].position, unhindered = position + shift;

    int longest = min(ground.cell >> 1, kind.radius - (kind.radius >> 2));
    // Walls move a unit at up to 1.4 times its speed, which leaves room for rounding below 1.5.
    int spare = max((kind.speed * 45 >> (VELOCITY_BITS + 5)) - roughLength(shift), 0);
    do {
        int span = widest(shift);
        ivec2 part = span <= longest ? shift : shrink(shift * (longest * reciprocal(max(span, 1)) >> 10), 14);
        position = stepped(position, part, spare, kind);
        spare = 0;
        shift -= part;
    } while (shift != ivec2(0));

    // A wall takes the part of the velocity that runs into it.
    ivec2 velocity = unpackPair(stride.velocity), normal = roughDirection(position - unhindered);
    velocity -= along(normal, min(component(velocity, normal), 0));
    motions[slot] = Motion(position, packPair(velocity), intents[slot].heading & 0xFFFFu);
}
