// Gives the units of an army or a group an order to cast, or takes theirs away. Reads badges and duties;
// writes chants. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "order/duty.glsl"
#include "skill/records.glsl"

uniform Params { BidParams params; };
buffer Chants { Chant chants[]; };

void main() {
    uint slot = params.first + invocation();
    if (invocation() >= params.slots || lives[slot] <= 0) return;
    if ((params.by == BY_ARMY ? armyOf(badges[slot]) : duties[slot].group) != params.which) return;
    chants[slot].bidding = params.number;
    if ((chants[slot].state & BIDDEN) != 0u) chants[slot].state = 0u;
}
