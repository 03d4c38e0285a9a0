// Enters a unit that is in or near the wildlife's ground to stand for its square, or a fallen one for its battlefield.
// Reads the units; writes tickets. An invocation is a unit's slot.
#include "base/invocation.glsl"
#include "wildlife/armies.glsl"

readonly buffer UnitBadges { Badge unitBadges[]; };
readonly buffer UnitLives { int unitLives[]; };
readonly buffer UnitKinds { Kind unitKinds[]; };
buffer Scares { uint scares[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || unitLives[slot] == VACANT || unitKinds[unitBadges[slot].row].footprint != 0u) return;
    ivec2 position = unitMotions[slot].position, square = position >> SQUARE_BITS;
    int outside = widest(position - clamp(position, habitat.low, habitat.high));
    uint field = scramble(packPair(square >> 1)) & BATTLEFIELDS - 1u;
    bool alive = unitLives[slot] > 0;
    if (outside <= (alive ? 1 << SQUARE_BITS : 0)) atomicMax(scares[alive ? scareOf(square) : field], ticketOf(slot));
}
