// Hands a load to the worker that has won its lode, and takes one in at a store. Reads chores and claims; writes
// its own burden, what is left of that lode, the nation's account, and the experience of the worker and the
// building. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "career/earn.glsl"
#include "economy/account.glsl"
#include "economy/crew.glsl"
#include "order/records.glsl"

readonly buffer Chores { Chore chores[]; };
readonly buffer Duties { Duty duties[]; };
readonly buffer LodeClaims { uint lodeClaims[]; };
buffer Burdens { Burden burdens[]; };
buffer Lodes { Lode lodes[]; };

void practise(uint slot) {
    if (slot != NONE) earn(slot, craftOf(badges[slot]).practice);
}

void main() {
    uint slot = slotInTurn(invocation(), economy.turn, TOIL_PERIOD);
    if (slot >= clock.slots || chores[slot].toil != TOIL_DONE) return;
    Badge badge = badges[slot];
    Craft craft = craftOf(badge);
    Crew crew = crews[crewOfGroup(duties[slot].group)];
    uint load = burdens[slot].load, lode = chores[slot].lode, building = crew.store;
    if (load != 0u) {
        book(nationOf(badge), DELIVERED + crew.good, load);
        book(nationOf(badge), LOADS, craft.level);
        burdens[slot] = Burden(badge.id + 1u, 0u, 0u, 0u);
        practise(slot);
    } else if (lodeClaims[claimOf(lode)] == ticketOf(slot)) {
        load = min(max(crew.load * craft.carry / 1000u, 1u), lodes[lode].left);
        lodes[lode].left -= load;
        burdens[slot] = Burden(badge.id + 1u, load, crew.good | nationOf(badge) << GOODS_NATION_SHIFT, 0u);
        building = crew.mine;
    } else {
        building = NONE;
    }
    practise(building);
}
