// Finds the strangers that have an envoy within a unit's range. Reads camps, envoys and positions;
// writes its nation's meetings. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "diplomacy/camps.glsl"

readonly buffer Camps { uint camps[]; };
readonly buffer Envoys { uint envoys[]; };
buffer Meetings { uint meetings[]; };

// An envoy may have died since, or be another cell's, so it is judged as it is now.
uint nationsMetIn(ivec2 cell, ivec2 position, uint sought) {
    uint met = 0u;
    for (uint present = camps[campOf(cell)] & sought; present != 0u; present &= present - 1u) {
        uint envoy = envoys[envoyOf(cell, uint(findLSB(present)))] & SLOT_MASK;
        bool near = lives[envoy] > 0 && rayOf(motions[envoy].position - position).span <= params.range;
        met |= uint(near) << nationOf(badges[envoy]);
    }
    return met & sought;
}

void main() {
    uint slot = slotInTurn(invocation(), clock.searchTurn, SEARCH_PERIOD);
    if (slot >= clock.slots || lives[slot] <= 0) return;
    uint nation = nationOf(badges[slot]), met = 0u;
    if (strangers[nation] == 0u) return;
    ivec2 position = motions[slot].position, cell = position >> params.cellShift;
    for (int y = -SCOUTED_CELLS; y <= SCOUTED_CELLS; y++) {
        for (int x = -SCOUTED_CELLS; x <= SCOUTED_CELLS; x++) met |= nationsMetIn(cell + ivec2(x, y), position, strangers[nation] & ~met);
    }
    if (met != 0u) atomicOr(meetings[nation], met);
}
