// Gives a unit experience, which advance.comp settles at the end of the tick.
#include "career/records.glsl"
#include "unit/tick.glsl"

buffer Earnings { uint earnings[]; };
buffer CareersDue { uint careersDue[]; };

// The inverse of slotInTurn.
void makeDue(uint slot) {
    uint block = slot / TURN_BLOCK;
    atomicOr(careersDue[block / CAREER_RUN * TURN_BLOCK + slot % TURN_BLOCK], 1u << block % CAREER_RUN);
}

void earn(uint slot, uint experience) {
    atomicAdd(earnings[2u * slot], experience & 0xFFFFu);
    atomicAdd(earnings[2u * slot + 1u], experience >> 16);
    makeDue(slot);
}
