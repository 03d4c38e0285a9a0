// Describes the units that won this tick's sampling contests, and those that are chased.
// Writes the samples that Go reads. An invocation is a sample.
#include "base/invocation.glsl"
#include "order/quarry.glsl"
#include "report/records.glsl"
#include "unit/clock.glsl"

readonly buffer SampleClaims { uint sampleClaims[]; };
readonly buffer Motions { Motion motions[]; };
writeonly buffer Samples { Sample samples[]; };

uint slotOfSample(uint index, uint contests) {
    if (index >= contests) return quarryOf(index - contests);
    return sampleClaims[index] == 0u ? NONE : holderOf(sampleClaims[index]);
}

void main() {
    uint index = invocation(), contests = FIRST_MEMBER + clock.armies;
    if (index >= contests + clock.armies) return;
    uint slot = slotOfSample(index, contests);
    samples[index] = slot == NONE ? Sample(ivec2(0), 0u, 0u) : Sample(motions[slot].position, duties[slot].group, 1u);
}
