// Gives units of an army with a roster new duties, unless an order has taken them into a named group.
// Reads a duty for each unit of the army; writes duties and courses. An invocation is a slot of a range.
#include "base/arithmetic.glsl"
#include "base/invocation.glsl"
#include "building/records.glsl"
#include "order/records.glsl"
#include "unit/unit.glsl"

uniform Params { RedirectParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Redirections { Duty redirections[]; }; // by id; a group of NONE leaves the unit alone
buffer Duties { Duty duties[]; };
writeonly buffer Courses { Course courses[]; };

void main() {
    uint slot = params.first + invocation();
    if (invocation() >= params.slots || lives[slot] <= 0 || armyOf(badges[slot]) != params.army) return;
    Duty duty = redirections[badges[slot].id - params.firstID];
    uint group = duties[slot].group;
    if (duty.group == NONE || group != params.army && group <= params.ungrouped) return;
    duties[slot].group = duty.group;
    if (duty.group <= params.ungrouped) return; // only a roster's group brings a new place
    duties[slot].place = duty.place;
    courses[slot] = Course(duty.place, UNSEEN, FAR);
}
