// Deals the chosen workers out to crews, by their ranks. Writes their chores and groups, and how many the
// jobless were, which only the next round reads. An invocation is a slot.
#include "base/invocation.glsl"
#include "economy/crew.glsl"
#include "order/records.glsl"

uniform Params { HireParams params; };
readonly buffer Counts { uint counts[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Lots { Lot lots[]; };
readonly buffer Motions { Motion motions[]; };
buffer Chores { Chore chores[]; };
writeonly buffer Duties { Duty duties[]; };
writeonly buffer Courses { Course courses[]; };
buffer Jobless { uint jobless[]; };

void main() {
    uint slot = invocation();
    if (params.whom == JOBLESS && slot + 1u == economy.firstBuildingSlot) jobless[0] = starts[slot] + counts[slot];
    if (slot >= economy.firstBuildingSlot || counts[slot] == 0u) return;
    uint lot = 0u, rank = starts[slot];
    if (params.whom == WAITING) rank += jobless[0];
    while (lot < params.lots && rank >= lots[lot].end) lot++;
    if (lot == params.lots) return;
    ivec2 position = motions[slot].position;
    chores[slot] = Chore(lots[lot].crew, NONE, 0u, chores[slot].level);
    duties[slot] = Duty(position, groupOfCrew(lots[lot].crew, false), 0u);
    courses[slot] = Course(position, 0u, FAR);
}
