// Gives recruits the lowest vacant slots. Reads the ranks of those slots; writes the whole of
// each new unit, and its army's total. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "order/records.glsl"
#include "report/records.glsl"
#include "unit/records.glsl"

uniform Params { EnlistParams params; };
readonly buffer Counts { uint counts[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Recruits { Recruit recruits[]; };
readonly buffer FirstRows { uint firstRows[]; };
readonly buffer Kinds { Kind kinds[]; };
writeonly buffer Badges { Badge badges[]; };
writeonly buffer Motions { Motion motions[]; };
writeonly buffer Lives { int lives[]; };
writeonly buffer Fighters { Fighter fighters[]; };
writeonly buffer Duties { Duty duties[]; };
writeonly buffer Courses { Course courses[]; };
buffer Tallies { Tally tallies[]; };

void main() {
    uint index = invocation();
    if (index >= params.slots || counts[index] == 0u || starts[index] >= params.count) return;
    uint slot = params.first + index, rank = starts[index];
    Recruit recruit = recruits[rank];
    bool inRanks = (recruit.heading & HAS_FACING) != 0u;
    uint army = recruit.marks >> ARMY_SHIFT, row = firstRows[army];
    badges[slot] = Badge(recruit.id, recruit.marks, row, 0u);
    motions[slot] = Motion(recruit.position, 0u, recruit.heading & 0xFFFFu);
    lives[slot] = kinds[row].health;
    fighters[slot] = Fighter(0u, 0u, 0u, 0);
    duties[slot] = Duty(recruit.place, recruit.group, inRanks ? recruit.heading : 0u);
    courses[slot] = Course(recruit.place, inRanks ? IN_RANKS : 0u, FAR);
    atomicAdd(tallies[army].entered, 1u);
}
