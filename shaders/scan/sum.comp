// The first half of a prefix sum. Reads counts; writes the total of each workgroup.
// An invocation is a run of counts.
#include "base/invocation.glsl"
#include "scan/run.glsl"

writeonly buffer GroupSums { uint groupSums[]; };

shared uint sum;

void main() {
    if (lane() == 0u) sum = 0u;
    meet();
    atomicAdd(sum, sumOfRun(invocation()));
    meet();
    if (lane() == 0u) groupSums[workgroup()] = sum;
}
