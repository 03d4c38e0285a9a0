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
// The set of ids, the set of the chosen, and the sieve.
buffer RollcallSets { uint rollcallSets[]; };
buffer Rollcalls { uint rollcalls[]; };

const uint WORDS = 8u;
const uint LIVING = 3u;
const uint PART_MASK = (1u << ROLLCALL_COARSE_SHIFT - ROLLCALL_FINE_SHIFT) - 1u;

// Neighbours are mostly of one group and one army, so a workgroup sums those of its first slot by itself.
shared uint sums[WORDS];

// Returns a slot's group and its army.
uvec2 numbersOf(uint slot) { return min(uvec2(duties[slot].group, badges[slot].marks >> ARMY_SHIFT), params.last); }

void add(uint number, uint usual, uint word, uint amount) {
    if (number == usual) atomicAdd(sums[word], amount);
    else if (amount != 0u) atomicAdd(rollcalls[number * WORDS + word], amount);
}

bool choose(uint slot, uvec2 numbers) {
    uint id = badges[slot].id, word = id >> 5, bit = 1u << (id & 31u), sieve = 2u * params.words;
    if (word >= params.words || params.laden != 0u && (courses[slot].flags & DISARMED) == 0u) return false;
    if ((rollcallSets[sieve + numbers.y] & WANTED_ARMY) == 0u || (rollcallSets[sieve + numbers.x] & SPARED_GROUP) != 0u) return false;
    if ((rollcallSets[word] & bit) == 0u) return false;
    atomicOr(rollcallSets[params.words + word], bit);
    return true;
}

void count(uint slot, uvec2 usual) {
    uvec2 numbers = numbersOf(slot), position = uvec2(motions[slot].position);
    uint state = fighters[slot].state;
    bool placed = (state >> PHASE_SHIFT & 3u) == SEARCHING && (courses[slot].flags & (ARRIVED | SETTLED)) != 0u;
    add(numbers.x, usual.x, 0u, 1u);
    add(numbers.x, usual.x, 1u, uint(choose(slot, numbers)));
    add(numbers.x, usual.x, 2u, uint(placed || (state & ROUTING) != 0u));
    add(numbers.y, usual.y, LIVING, 1u);
    for (uint axis = 0u; axis < 2u; axis++) {
        add(numbers.x, usual.x, 4u + axis, position[axis] >> ROLLCALL_FINE_SHIFT & PART_MASK);
        add(numbers.x, usual.x, 6u + axis, position[axis] >> ROLLCALL_COARSE_SHIFT);
    }
}

void main() {
    uint slot = invocation(), word = lane();
    uvec2 usual = numbersOf(min(slot - word, params.slots - 1u));
    if (word < WORDS) sums[word] = 0u;
    meet();
    if (slot < params.slots && lives[slot] > 0) count(slot, usual);
    meet();
    if (word < WORDS && sums[word] != 0u) atomicAdd(rollcalls[(word == LIVING ? usual.y : usual.x) * WORDS + word], sums[word]);
}
