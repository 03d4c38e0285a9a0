// Finds the slot of the unit that a group is to chase. Reads badges and lives; writes the
// group's quarry. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "order/records.glsl"
#include "unit/unit.glsl"

uniform Params { LocateParams params; };
readonly buffer Lives { int lives[]; };
writeonly buffer Quarries { Quarry quarries[]; };

void main() {
    uint slot = params.first + invocation();
    if (invocation() >= params.slots || lives[slot] <= 0 || badges[slot].id != params.id) return;
    quarries[params.group] = Quarry(slot, params.id);
}
