// Marks the vacant slots, or an army's living units, for a prefix sum to rank. Reads lives and
// badges; writes a count of 0 or 1. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "order/records.glsl"
#include "unit/unit.glsl"

uniform Params { OrderParams params; };
readonly buffer Lives { int lives[]; };
writeonly buffer Counts { uint counts[]; };

void main() {
    if (invocation() >= params.slots) return;
    uint slot = params.first + invocation();
    int life = lives[slot];
    bool marked = params.army == ANY_VACANT ? life == VACANT : life > 0 && armyOf(badges[slot]) == params.army;
    counts[invocation()] = uint(marked);
}
