// Reads the tables that triggers are compiled into.
#include "career/records.glsl"
#include "unit/clock.glsl"

uniform Params { CareerParams params; };
readonly buffer Rungs { Rung rungs[]; };
readonly buffer RowTriggers { RowTrigger rowTriggers[]; };
readonly buffer Rewards { Reward rewards[]; };

// Rolls once for each trigger, unit and tick.
bool comesUp(RowTrigger trigger, uint id) {
    return highProduct(scramble(randomOf(id, FOR_TRIGGERS) + trigger.mark), CERTAINTY) < trigger.chance;
}

// Takes the lowest bit out of a set that has one, and returns its place.
uint takeLowest(inout uint bits) {
    uint place = uint(findLSB(bits));
    bits &= bits - 1u;
    return place;
}
