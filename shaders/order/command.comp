// Puts an army's units under its new order. Reads their ranks and the order's places, if it has
// any; writes duties and courses. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "order/records.glsl"
#include "unit/unit.glsl"

uniform Params { OrderParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Places { ivec2 places[]; };
writeonly buffer Duties { Duty duties[]; };
writeonly buffer Courses { Course courses[]; };

void main() {
    uint slot = params.first + invocation();
    if (invocation() >= params.slots || lives[slot] <= 0 || armyOf(badges[slot]) != params.army) return;
    ivec2 place = params.count == 0u ? motions[slot].position : places[min(starts[invocation()], params.count - 1u)];
    duties[slot] = Duty(place, params.army, 0u);
    courses[slot] = Course(place, params.flags, FAR);
}
