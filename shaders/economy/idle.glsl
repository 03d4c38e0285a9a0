// Reads what workers are about, for passes that leave that alone.
#include "economy/crew.glsl"
#include "order/duty.glsl"

readonly buffer Burdens { Burden burdens[]; };
readonly buffer Chores { Chore chores[]; };

uint jobIn(uint slot) { return jobOf(badges[slot], duties[slot].group, burdens[slot], chores[slot]); }

bool isAtWork(uint job) { return job != NONE && crews[min(job, economy.crews - 1u)].lodes != 0u; }

// Whether a worker has neither an order nor anything to gather.
bool isIdle(uint slot, uint job) { return job == NONE ? groups[duties[slot].group].action == STAND : !isAtWork(job); }
