// Puts a group's units in buckets that are in order along an axis. Reads positions and, for the
// second sort, the result of the first; writes entries, counts and an arbitrary rank in each bucket.
// An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "drill/sort.glsl"
#include "order/records.glsl"
#include "unit/records.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Duties { Duty duties[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Sorted { uint sorted[]; };
readonly buffer RankStarts { uint rankStarts[]; };
writeonly buffer Entries { Entry entries[]; };
writeonly buffer Ranks { uint ranks[]; };
buffer Counts { uint counts[]; };

// The rank of the formation that holds the place of that number.
uint rankOf(uint place) {
    uint low = 0u, high = params.ranks;
    while (high - low > 1u) {
        uint middle = (low + high) >> 1;
        if (rankStarts[middle] <= place) low = middle; else high = middle;
    }
    return low;
}

void main() {
    if (invocation() >= params.slots) return;
    uint slot = params.first + invocation();
    if (lives[slot] <= 0 || duties[slot].group != params.group) {
        entries[slot] = Entry(NONE, 0u);
        return;
    }
    ivec2 offset = clamp(shrink((motions[slot].position - params.centre) * 2, params.scale + 1), -32767, 32767);
    uint key = uint(clamp(component(offset, params.axis), -params.extent, params.extent) + params.extent);
    uint share = key * quotient(NONE, 2u * uint(params.extent) + 1u); // of the way along, in 2^32nds
    uint bucket = highProduct(share, params.slices) * SLICE_BUCKETS + (scramble(slot) & (SLICE_BUCKETS - 1u));
    if (params.stage == LEFT_TO_RIGHT) {
        uint rank = rankOf(sorted[slot]);
        bucket = rankStarts[rank] + highProduct(share, rankStarts[rank + 1u] - rankStarts[rank]);
    }
    entries[slot] = Entry(bucket, key);
    ranks[slot] = atomicAdd(counts[bucket], 1u);
}
