// Clears the bits that gather.comp set, but for those of idle workers. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/picking.glsl"
#include "economy/idle.glsl"

uniform Params { GatherParams params; };
buffer Gathered { uint gathered[]; };

void main() {
    uint slot = invocation();
    if (slot >= params.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    if (badge.id >= params.room || craftOf(badge).carry != 0u && isIdle(slot, jobIn(slot))) return;
    atomicAnd(gathered[badge.id >> 5], ~(1u << (badge.id & 31u)));
}
