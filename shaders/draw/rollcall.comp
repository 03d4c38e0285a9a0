// Counts the living of each group, and those of them that a set of ids and a sieve choose.
// Reads units; adds to the roll calls, and to the set of the chosen. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/rollcall.glsl"
#include "order/records.glsl"
#include "unit/records.glsl"

uniform Params { RollcallParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Badges { Badge badges[]; };
readonly buffer Duties { Duty duties[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Courses { Course courses[]; };
readonly buffer Fighters { Fighter fighters[]; };
// The set of ids, and then the sieve.
readonly buffer Asked { uint asked[]; };
// The roll calls as words, and then the set of the chosen.
buffer Answers { uint answers[]; };

const uint WORDS = 8u;
const uint PART_MASK = (1u << ROLLCALL_COARSE_SHIFT - ROLLCALL_FINE_SHIFT) - 1u;

// Neighbours are mostly of one group, so a workgroup sums that of its first slot by itself.
shared uint sums[WORDS];

uint groupIn(uint slot) { return min(duties[min(slot, params.slots - 1u)].group, params.last); }

void add(uint group, bool usual, uint word, uint amount) {
    if (usual) atomicAdd(sums[word], amount);
    else if (amount != 0u) atomicAdd(answers[group * WORDS + word], amount);
}

bool choose(Badge badge, uint group) {
    if ((asked[params.words + (badge.marks >> ARMY_SHIFT)] & WANTED_ARMY) == 0u || (asked[params.words + group] & SPARED_GROUP) != 0u) return false;
    if (params.everyone != 0u) return true;
    uint word = badge.id >> 5, bit = 1u << (badge.id & 31u);
    if (word >= params.words) return false;
    if ((asked[word] & bit) == 0u) return false;
    atomicOr(answers[(params.last + 1u) * WORDS + word], bit);
    return true;
}

void count(uint slot, uint first) {
    uint group = groupIn(slot), state = fighters[slot].state;
    bool usual = group == first, quiet = (state >> PHASE_SHIFT & 3u) == SEARCHING;
    add(group, usual, 0u, 1u);
    add(group, usual, 1u, uint(choose(badges[slot], group)));
    add(group, usual, 2u, uint((state & ROUTING) != 0u || quiet && (courses[slot].flags & (ARRIVED | SETTLED)) != 0u));
    uvec2 position = uvec2(motions[slot].position);
    for (uint axis = 0u; axis < 2u; axis++) {
        add(group, usual, 4u + axis, position[axis] >> ROLLCALL_FINE_SHIFT & PART_MASK);
        add(group, usual, 6u + axis, position[axis] >> ROLLCALL_COARSE_SHIFT);
    }
}

void main() {
    uint slot = invocation(), first = groupIn(slot - lane());
    if (lane() < WORDS) sums[lane()] = 0u;
    meet();
    if (slot < params.slots && lives[slot] > 0) count(slot, first);
    meet();
    if (lane() < WORDS && sums[lane()] != 0u) atomicAdd(answers[first * WORDS + lane()], sums[lane()]);
}
