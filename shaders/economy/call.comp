// Marks the workers that an order chooses, for a prefix sum to rank. Writes a count of 0 or 1. An invocation is a slot.
#include "base/invocation.glsl"
#include "economy/idle.glsl"

uniform Params { HireParams params; };
writeonly buffer Counts { uint counts[]; };

bool carries(Badge badge, Burden burden, uint good) { return owns(badge, burden) && burden.load != 0u && (burden.goods & RESOURCE_MASK) == good; }

bool isChosen(uint slot, Badge badge) {
    uint job = jobIn(slot);
    if (params.whom == JOBLESS && job != NONE) return false;
    if (params.whom == WAITING && (job == NONE || job == params.firstCrew || isAtWork(job))) return false;
    if (params.whom >= LADEN && (job != NONE || !carries(badge, burdens[slot], params.whom - LADEN))) return false;
    if (params.by == BY_ARMY) return armyOf(badge) == params.which;
    if (params.by == BY_GROUP) return duties[slot].group == params.which;
    if (params.by == BY_CREW) return job == params.which;
    if (params.by == BY_IDLENESS) return isIdle(slot, job);
    return isAtWork(job) && crews[job].good == params.which;
}

void main() {
    uint slot = invocation();
    if (slot >= economy.firstBuildingSlot) return;
    Badge badge = badges[slot];
    counts[slot] = uint(lives[slot] > 0 && craftOf(badge).carry != 0u && nationOf(badge) == params.nation && isChosen(slot, badge));
}
