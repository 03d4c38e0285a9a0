// Swaps the places of two units, when one has won the claims on both; so no other invocation
// touches either. Reads partners and claims; writes duties and courses.
// An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "order/records.glsl"
#include "unit/clock.glsl"

readonly buffer Partners { uint partners[]; };
readonly buffer TradeClaims { uint tradeClaims[]; };
buffer Duties { Duty duties[]; };
buffer Courses { Course courses[]; };

void assign(uint slot, Duty duty) {
    duties[slot] = duty;
    courses[slot] = Course(duty.place, courses[slot].flags & (ARRIVED | IN_RANKS), FAR);
}

void main() {
    uint slot = slotInTurn(invocation(), clock.tradeTurn, TRADE_PERIOD);
    if (slot >= clock.slots) return;
    uint partner = partners[slot];
    if (partner == NONE || tradeClaims[slot] != ticketOf(slot) || tradeClaims[partner] != ticketOf(slot)) return;
    Duty mine = duties[slot], theirs = duties[partner];
    assign(slot, theirs);
    assign(partner, mine);
}
