// The second half of a prefix sum. Reads counts and the totals of workgroups; writes, for
// each count, the sum of those before it. An invocation is a run of counts.
#include "base/invocation.glsl"
#include "scan/run.glsl"
#include "scan/workgroup.glsl"

readonly buffer GroupSums { uint groupSums[]; };
writeonly buffer Starts { uvec4 starts[]; };

shared uint earlierGroups;

void main() {
    if (lane() == 0u) earlierGroups = 0u;
    meet();
    uint share = 0u;
    for (uint group = lane(); group < workgroup(); group += uint(LANES)) share += groupSums[group];
    if (share != 0u) atomicAdd(earlierGroups, share);

    uint run = invocation();
    uint sum = scanLanes(sumOfRun(run)).x;
    sum += earlierGroups;
    if (run >= params.runs) return;
    for (uint i = 0u; i < 4u; i++) {
        uvec4 four = counts[run * 4u + i];
        starts[run * 4u + i] = sum + uvec4(0u, four.x, four.x + four.y, four.x + four.y + four.z);
        sum += total(four);
    }
}
