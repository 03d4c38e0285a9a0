// Counts heads, once a second: those of each group and crew, each nation's idle workers, and the strangers in its
// town. Also inspects the buildings. Writes what Go reads. An invocation is a slot.
#include "base/invocation.glsl"
#include "economy/idle.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Precincts { Precinct precincts[]; };
buffer GroupHeads { uint groupHeads[]; };
buffer NationHeads { uint nationHeads[]; };
writeonly buffer Inspections { Inspection inspections[]; };

void count(uint nation, uint word) { atomicAdd(nationHeads[nation * HEAD_WORDS + word], 1u); }

uint townsAround(ivec2 position) {
    uint towns = 0u, nation = 0u;
    do {
        Precinct town = precincts[nation];
        towns |= uint(roughLength(clamp(town.centre - position, -(1 << 19), 1 << 19)) <= town.radius) << nation;
    } while (++nation < economy.nations);
    return towns;
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    Badge badge = badges[slot];
    int life = lives[slot];
    if (slot >= economy.firstBuildingSlot) {
        inspections[slot - economy.firstBuildingSlot] = Inspection(life, statsRowOf(badge));
        return;
    }
    uint nation = nationOf(badge);
    if (life != VACANT) count(nation, OCCUPANTS);
    if (life <= 0) return;

    uint job = jobIn(slot), group = job != NONE ? groupOfCrew(job, false) : duties[slot].group;
    if (job != NONE || group < clock.commands) atomicAdd(groupHeads[group], 1u);
    if (craftOf(badge).carry != 0u && isIdle(slot, job)) count(nation, IDLERS);
    for (uint towns = townsAround(motions[slot].position) & ~(1u << nation); towns != 0u; towns &= towns - 1u) {
        count(uint(findLSB(towns)), INTRUDERS + nation);
    }
}
