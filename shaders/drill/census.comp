// Counts a group, and finds its bounds and its centre. Reads duties and positions, and for a poll
// courses and fights; writes the group's census. An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "drill/records.glsl"
#include "order/records.glsl"
#include "unit/records.glsl"

uniform Params { CensusParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Duties { Duty duties[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Courses { Course courses[]; };
readonly buffer Fighters { Fighter fighters[]; };
buffer Censuses { uint censuses[]; };

// A census as words: the first four are maxima, and the rest sums.
const uint WORDS = 12u;
const uint MAXIMA = 4u;
shared uint words[WORDS];

bool isPlaced(uint slot) {
    uint state = fighters[slot].state;
    bool busy = params.poll == POLL_QUIET && (state >> PHASE_SHIFT & 3u) != SEARCHING;
    return (state & ROUTING) != 0u || !busy && (courses[slot].flags & (ARRIVED | SETTLED)) != 0u;
}

void main() {
    if (lane() < WORDS) words[lane()] = 0u;
    meet();
    uint slot = params.first + invocation();
    if (invocation() < params.slots && lives[slot] > 0 && duties[slot].group == params.group) {
        uvec2 position = uvec2(motions[slot].position);
        for (int axis = 0; axis < 2; axis++) {
            atomicMax(words[axis], position[axis]);
            atomicMax(words[2 + axis], ~position[axis]);
            atomicAdd(words[4 + axis], position[axis] & CENSUS_PART_MASK);
            atomicAdd(words[6 + axis], position[axis] >> CENSUS_PART_BITS & CENSUS_PART_MASK);
            atomicAdd(words[8 + axis], position[axis] >> 2 * CENSUS_PART_BITS);
        }
        atomicAdd(words[10], 1u);
        if (params.poll != 0u && isPlaced(slot)) atomicAdd(words[11], 1u);
    }
    meet();
    if (lane() < MAXIMA) atomicMax(censuses[params.group * WORDS + lane()], words[lane()]);
    else if (lane() < WORDS) atomicAdd(censuses[params.group * WORDS + lane()], words[lane()]);
}
