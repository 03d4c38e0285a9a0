// Lists the units of each bucket together. Reads entries, ranks and where buckets start; writes
// each unit's key and slot. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "drill/sort.glsl"

readonly buffer Entries { Entry entries[]; };
readonly buffer Ranks { uint ranks[]; };
readonly buffer Starts { uint starts[]; };
writeonly buffer Listed { uvec2 listed[]; };

void main() {
    if (invocation() >= params.slots) return;
    uint slot = params.first + invocation();
    Entry entry = entries[slot];
    if (entry.bucket != NONE) listed[starts[entry.bucket] + ranks[slot]] = uvec2(entry.key, slot);
}
