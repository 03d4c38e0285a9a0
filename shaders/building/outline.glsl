// The ground that a unit or a building takes: a circle, or a rectangle that faces along its heading.
#include "base/arithmetic.glsl"
#include "unit/records.glsl"

// The sine of up to a quarter turn, which is 1 << DIRECTION_BITS, to one part in 10,000. Go has the same.
int quarterSine(int angle) {
    int square = angle * angle >> DIRECTION_BITS;
    int series = 42331 - (square * (5209 - (square * 286 >> DIRECTION_BITS)) >> DIRECTION_BITS);
    return angle * (102944 - (square * series >> DIRECTION_BITS)) + (1 << 15) >> 16;
}

// The direction of a heading, of any number of turns.
ivec2 directionAt(int heading) {
    const int quarter = 1 << DIRECTION_BITS;
    int angle = heading & quarter - 1;
    ivec2 front = ivec2(quarterSine(quarter - angle), quarterSine(angle));
    if ((heading & quarter) != 0) front = rightOf(front);
    return (heading & 2 * quarter) != 0 ? -front : front;
}

ivec2 frontOf(Motion body) { return directionAt(int(body.heading)); }

// How far a point lies ahead of a body, and how far to its right.
ivec2 seenFrom(Motion body, ivec2 point) {
    ivec2 offset = point - body.position, front = frontOf(body);
    int excess = max(findMSB(widest(offset) | 1) - 15, 0);
    offset = sign(offset) * (abs(offset) >> excess);
    return ivec2(component(offset, front), component(offset, rightOf(front))) << excess;
}

// The reverse, within 60 m.
ivec2 pointBy(Motion body, ivec2 local) {
    ivec2 front = frontOf(body);
    return body.position + along(front, local.x) + along(rightOf(front), local.y);
}

// From a point to the nearest of a body. It is negative inside.
int gapTo(ivec2 point, Motion body, Kind kind) {
    bool circle = kind.footprint == 0u;
    ivec2 beyond = abs(seenFrom(body, point)) - unpackPair(kind.footprint);
    int span = rayOf(circle ? body.position - point : max(beyond, 0)).span;
    return circle ? span - kind.radius : span + min(max(beyond.x, beyond.y), 0);
}

// The point of a building that is nearest to another.
ivec2 nearestOfBuilding(ivec2 point, Motion body, Kind kind) {
    ivec2 halves = unpackPair(kind.footprint);
    return pointBy(body, clamp(seenFrom(body, point), -halves, halves));
}
