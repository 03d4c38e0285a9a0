// Makes the cells under a quarry the goals of the fields that lead to it. Reads where units
// stand; writes levels of 0, and marks their pages. An invocation is a slot.
#include "base/invocation.glsl"
#include "field/pages.glsl"
#include "order/records.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

uniform Params { SowParams params; };
readonly buffer Sowings { Sowing sowings[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
buffer WorkingFields { uint workingFields[]; };
buffer DirtyPages { uint dirtyPages[]; };

bool isQuarry(Badge badge, Sowing sowing) {
    if (sowing.by == OF_NATIONS) return among(nationOf(badge), sowing.which);
    return sowing.by == OF_ARMY && sowing.which == armyOf(badge) || sowing.by == OF_UNIT && sowing.which == badge.id;
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    if (isBuilding(statsOf(badge))) return; // surround.comp sows round those
    ivec2 cell = cellOf(motions[slot].position);
    for (uint i = 0u; i < params.count; i++) {
        Sowing sowing = sowings[i];
        if (!isQuarry(badge, sowing) || !admits(cell, sowing.gauge)) continue;
        uint page = pageOf(sowing.field, cell >> TILE_BITS);
        if (page == NONE) continue;
        atomicMin(workingFields[wordOf(page, cell & (TILE_SIDE - 1))], 0u);
        atomicOr(dirtyPages[page], DIRTY);
    }
}
