// Notes what each unit is in need of, and marks that on the chart. Reads bodies and their units; writes
// needs and the chart. An invocation is a body.
#include "base/invocation.glsl"
#include "grid/query.glsl"
#include "skill/mana.glsl"
#include "skill/needs.glsl"
#include "unit/boosts.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Attackers { uint attackers[]; };
readonly buffer Adepts { Adept adepts[]; };
writeonly buffer BodyNeeds { uint bodyNeeds[]; };
buffer NeedChart { uint needChart[]; };

uint needsOf(uint slot) {
    Badge badge = badges[slot];
    Talent talent = talents[statsRowOf(badge)];
    Fighter fighter = fighters[slot];
    int health = statsOf(badge, slot).health, mana = fullManaOf(slot, talent);
    bool hurt = lives[slot] < health - (health >> 4), drained = talent.skills.x != 0u && adepts[slot].mana < mana - (mana >> 2);
    // Those who only help each other would else keep each other busy for ever.
    bool fights = phaseOf(fighter) != SEARCHING && (fighter.state & AIDING) == 0u || attackers[slot] != 0u;
    return 1u << IS_THERE | uint(hurt) << IS_WOUNDED | uint(drained) << IS_DRAINED | uint(fights) << IS_EMBATTLED;
}

void main() {
    uint index = invocation();
    if (index >= crowdCount()) return;
    Body body = bodies[index];
    uint needs = needsOf(bodySlots[index]), block = needBlockOf(body.position >> NEED_BLOCK_BITS);
    bodyNeeds[index] = needs;
    do {
        atomicOr(needChart[4u * block + uint(findLSB(needs))], 1u << nationOf(body));
        needs &= needs - 1u;
    } while (needs != 0u);
}
