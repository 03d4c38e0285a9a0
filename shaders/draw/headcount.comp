// Sums up the living among a set of ids, and enters one of them in a heat. An invocation is a run of slots,
// a workgroup's width apart. It adds to an army's totals only when it meets another army, which most runs never do.
#include "base/invocation.glsl"
#include "base/arithmetic.glsl"
#include "draw/burden.glsl"
#include "draw/picking.glsl"
#include "draw/stats.glsl"
#include "draw/view.glsl"
#include "unit/unit.glsl"

uniform Params { HeadcountParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer CountedIDs { uint countedIDs[]; };
buffer Headcount { uint headcount[]; };
buffer Heats { uint heats[]; };

// Members of one army.
struct Stretch {
    uint army;
    uint count;
    uint health;
};

// The members in a whole run.
uvec2 places = uvec2(0u);
uint laden = 0u, member = NONE;

// Reports false for a unit that belongs in another stretch.
bool takes(inout Stretch stretch, uint slot) {
    int life = lives[slot];
    Badge badge = badges[slot];
    if (life <= 0 || badge.id >= params.room || !among(badge.id & 31u, countedIDs[badge.id >> 5])) return true;
    if (armyOf(badge) != stretch.army && stretch.count > 0u) return false;
    stretch.army = armyOf(badge);
    Burden burden = burdenOf(slot, badge);
    stretch.count++;
    stretch.health += min(uint(float(FULL_HEALTH) * float(life) / float(presentStatsOf(badge, slot).health) + 0.5), FULL_HEALTH);
    places += uvec2(motions[slot].position);
    laden += uint(burden.load != 0u && burden.goods != SCAFFOLD);
    member = slot;
    return true;
}

void main() {
    uint slot = workgroup() * uint(LANES) * HEADCOUNT_RUN + lane(), end = min(slot + uint(LANES) * HEADCOUNT_RUN, view.slots);
    if (slot >= end) return;
    do {
        Stretch stretch = Stretch(0u, 0u, 0u);
        bool taken;
        do {
            taken = takes(stretch, slot);
            slot += taken ? uint(LANES) : 0u;
        } while (taken && slot < end);
        uint share = ARMY_SHARES + 2u * stretch.army;
        if (stretch.count > 0u) {
            atomicAdd(headcount[share], stretch.count);
            atomicAdd(headcount[share + 1u], stretch.health);
        }
    } while (slot < end);
    if (member == NONE) return;
    for (uint part = 0u; part < BEARERS; part++) {
        atomicAdd(headcount[PLACE_SUMS + part], places[part & 1u] >> (part >> 1) * uint(PLACE_PART_BITS) & (1u << PLACE_PART_BITS) - 1u);
    }
    atomicAdd(headcount[BEARERS], laden);
    atomicMin(heats[member >> HEAT_BITS], member & (1u << HEAT_BITS) - 1u);
}
