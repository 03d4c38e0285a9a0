// Counts each nation's soldiers in each province, once a second. Reads where units stand; adds to the
// garrisons that Go is sent. An invocation is a slot.
#include "base/invocation.glsl"
#include "province/lookup.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

uniform Params { OccupyParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Occupiers { uint occupiers[]; }; // by army: 1 if its units count
buffer Garrisons { uint garrisons[]; };          // by province, and then nation

// Neighbours in slots are mostly so on the field, so a workgroup sums one garrison by itself.
shared uint lowest;
shared uint heads;

uint garrisonOf(uint slot) {
    if (slot >= clock.slots || lives[slot] <= 0) return NONE;
    Badge badge = badges[slot];
    if (occupiers[armyOf(badge)] == 0u || isRouting(fighters[slot])) return NONE;
    return provinceAt(motions[slot].position) * params.nations + nationOf(badge);
}

void main() {
    if (lane() == 0u) {
        lowest = NONE;
        heads = 0u;
    }
    uint garrison = garrisonOf(invocation());
    meet();
    atomicMin(lowest, garrison);
    meet();
    if (garrison != NONE && garrison == lowest) atomicAdd(heads, 1u);
    if (garrison != lowest && garrison != NONE) atomicAdd(garrisons[garrison], 1u);
    meet();
    if (lane() == 0u && heads > 0u) atomicAdd(garrisons[lowest], heads);
}
