// Enters a unit whose nation has strangers in the tables that greet.comp reads. An invocation is a slot.
#include "base/invocation.glsl"
#include "diplomacy/camps.glsl"

buffer Camps { uint camps[]; };
buffer Envoys { uint envoys[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    uint nation = nationOf(badge);
    if (strangers[nation] == 0u) return;
    ivec2 cell = motions[slot].position >> params.cellShift;
    atomicOr(camps[campOf(cell)], 1u << nation);
    // A ticket would not do, since it can be read only within its tick.
    atomicMax(envoys[envoyOf(cell, nation)], randomOf(badge.id, FOR_ENVOY) & ~SLOT_MASK | slot);
}
