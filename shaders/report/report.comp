// Describes the units that won this tick's sampling contests, those that are chased, and leaders.
// Writes the samples that Go reads. An invocation is a sample.
#include "base/invocation.glsl"
#include "drill/leader.glsl"
#include "grid/cells.glsl"
#include "order/quarry.glsl"
#include "report/records.glsl"
#include "unit/clock.glsl"

readonly buffer SampleClaims { uint sampleClaims[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Intents { Intent intents[]; };
writeonly buffer Samples { Sample samples[]; };

uint slotOfSample(uint index, uint contests) {
    if (index >= contests) return quarryOf(index - contests);
    return sampleClaims[index] == 0u ? NONE : holderOf(sampleClaims[index]);
}

Sample sampleOf(uint slot) {
    return Sample(motions[slot].position, duties[slot].group, isHeldUp(intents[slot], motions[slot]) ? FOUND_HELD_UP : FOUND);
}

void main() {
    uint index = invocation(), contests = FIRST_MEMBER + clock.commands;
    if (index >= contests + clock.commands) return;
    uint slot = slotOfSample(index, contests);
    Leader leader = leaderOf(index - contests);
    bool led = index >= contests && (marches(leader) || leader.stuck > GIVE_UP);
    if (led) samples[index] = Sample(leader.position, index - contests, marches(leader) ? FOUND : FOUND_HELD_UP);
    else samples[index] = slot == NONE ? Sample(ivec2(0), 0u, 0u) : sampleOf(slot);
}
