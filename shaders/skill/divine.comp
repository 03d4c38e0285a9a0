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
    Fighter fighter = fighters[slot];
    int life = lives[slot], left = adepts[slot].mana;
    bool beset = attackers[slot] != 0u;
    Talent talent = talents[statsRowOf(badge)];
    int health = statsOf(badge, slot).health, mana = fullManaOf(slot, talent);
    bool hurt = life < health - (health >> 4), drained = talent.skills.x != 0u && left < mana - (mana >> 2);
    // Those who only help each other would else keep each other busy for ever.
    bool fights = phaseOf(fighter) != SEARCHING && (fighter.state & AIDING) == 0u || beset;
    return 1u << IS_THERE | uint(hurt) << IS_WOUNDED | uint(drained) << IS_DRAINED | uint(fights) << IS_EMBATTLED;
}

void main() {
    uint index = invocation();
    if (index >= crowdCount()) return;
    Body body = bodies[index];
    uint needs = needsOf(bodySlots[index]), block = needBlockOf(body.position >> NEED_BLOCK_BITS);
    bodyNeeds[index] = needs;
    // Bodies are sorted by place, so the one before has mostly marked that their nation is there.
    Body before = bodies[max(index, 1u) - 1u];
    bool repeats = index > 0u && before.position >> NEED_BLOCK_BITS == body.position >> NEED_BLOCK_BITS && nationOf(before) == nationOf(body);
    if (repeats) needs &= ~(1u << IS_THERE);
    if (needs != 0u) do {
        atomicOr(needChart[4u * block + uint(findLSB(needs))], 1u << nationOf(body));
        needs &= needs - 1u;
    } while (needs != 0u);
}
