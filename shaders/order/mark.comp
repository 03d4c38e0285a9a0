// Marks the vacant slots, for a prefix sum to rank. Reads lives; writes a count of 0 or 1.
// An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "order/records.glsl"
#include "unit/records.glsl"

uniform Params { EnlistParams params; };
readonly buffer Lives { int lives[]; };
writeonly buffer Counts { uint counts[]; };

void main() {
    if (invocation() < params.slots) counts[invocation()] = uint(lives[params.first + invocation()] == VACANT);
}
