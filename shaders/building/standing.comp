// Sets a bit for each building that still stands. Reads lives; writes the bits, which Go gets with
// the report. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "building/records.glsl"
#include "unit/unit.glsl"

uniform Params { TownParams params; };
readonly buffer Lives { int lives[]; };
buffer Standing { uint standing[]; };

void main() {
    uint slot = params.first + invocation();
    if (invocation() >= params.slots || lives[slot] <= 0 || badges[slot].id < params.firstID) return;
    uint number = badges[slot].id - params.firstID;
    atomicOr(standing[number >> 5], 1u << (number & 31u));
}
