// Ends a sort by counting, for each unit, those of its bucket that come before it. Writes its number
// and, after the second sort, gives it the place of that number. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "drill/sort.glsl"
#include "order/records.glsl"

readonly buffer Entries { Entry entries[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Listed { uvec2 listed[]; };
readonly buffer Places { ivec2 places[]; };
writeonly buffer Sorted { uint sorted[]; };
writeonly buffer Duties { Duty duties[]; };
writeonly buffer Courses { Course courses[]; };

const uint FULL_BUCKET = 6000u;

void main() {
    if (invocation() >= params.slots) return;
    uint slot = params.first + invocation();
    Entry entry = entries[slot];
    if (entry.bucket == NONE) return;
    uint first = starts[entry.bucket], count = starts[entry.bucket + 1u] - first;
    // Units too many to compare draw lots, and may share a place.
    uint number = first + (count > FULL_BUCKET ? highProduct(scramble(slot), count) : 0u);
    for (uint i = 0u; i < count && count <= FULL_BUCKET; i++) {
        uvec2 other = listed[first + i];
        number += uint(other.x < entry.key || other.x == entry.key && other.y < slot);
    }
    sorted[slot] = number;
    if (params.stage != LEFT_TO_RIGHT) return;
    ivec2 place = places[min(number, params.places - 1u)];
    duties[slot] = Duty(place, params.group, params.facing);
    courses[slot] = Course(place, params.facing != 0u ? IN_RANKS : 0u, FAR);
}
