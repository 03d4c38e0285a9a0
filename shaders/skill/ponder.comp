// Lets a caster choose one of its skills that is ready, and keep or drop the target that it watches. Reads
// its orders and its mana; writes its chant and the list of seekers. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "order/quarry.glsl"
#include "skill/bidding.glsl"
#include "skill/seeker.glsl"

readonly buffer Courses { Course courses[]; };
readonly buffer Adepts { Adept adepts[]; };
buffer Chants { Chant chants[]; };
writeonly buffer SpellSeekers { uint spellSeekers[]; };

bool isReady(Adept adept, uint place, Skill skill) { return restOf(adept, place) == 0u && adept.mana >= skill.cost; }

// One of those that it may cast by itself now, by lot; or NONE.
uint chosenPlace(Badge badge, Talent talent, Adept adept) {
    uint chosen = NONE, random = randomOf(badge.id, FOR_SKILLS), best = 0u;
    for (uint place = 0u; place < SKILLS_EACH && setAt(talent, place) != 0u; place++) {
        uint lot = (random >> 8u * place & 255u) + 1u;
        Skill skill = skills[skillIn(setAt(talent, place), badge.id)];
        if (has(skill, SELF_CAST) && isReady(adept, place, skill) && lot > best) {
            chosen = place;
            best = lot;
        }
    }
    return chosen;
}

void main() {
    uint slot = slotInTurn(invocation(), clock.searchTurn, SEARCH_PERIOD);
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    Talent talent = talents[statsRowOf(badge)];
    Chant chant = chants[slot];
    if (talent.skills.x == 0u || (chant.state & (PICKED | CHANTING)) != 0u) return;
    Adept adept = adepts[slot];
    ivec2 position = motions[slot].position;
    uint group = duties[slot].group, quarry = quarryOf(group);
    bool heeds = heedsEnemies(groups[group].action, courses[slot]), watching = (chant.state & WATCHING) != 0u;

    Errand errand = errandOf(chant.bidding, badge, talent);
    uint chosen = errand.stands ? errand.place : chosenPlace(badge, talent, adept), place = chosen != NONE ? chosen : placeOf(chant);
    Skill skill = skills[skillIn(setAt(talent, place), badge.id)];
    bool ready = chosen != NONE && isReady(adept, place, skill);
    uint target = errand.stands ? errand.target : quarry != NONE ? quarry : watching ? chant.state & SLOT_MASK : slot, entry = NONE;
    uint aim = target != NONE ? target : slot;
    bool aims = mayTouch(aim, skill, badge) && distanceBetween(position, motions[aim].position) <= skill.reach;

    if (errand.stands) {
        chant.state &= ~WATCHING;
        if (ready && isWithinReach(errand, skill, chant.bidding, position)) {
            if (target == NONE && skill.targeting == AT_ONE) entry = TO_CAST | AS_BIDDEN;
            else if (target == NONE) chant.state = chant.bidding & BIDDINGS - 1u | place << PLACE_SHIFT | PICKED | AT_PLACE;
            else chant.state = target | place << PLACE_SHIFT | PICKED;
            if (entry == NONE) chant.bidding = 0u;
        }
    } else if (quarry != NONE) {
        bool own = has(skill, SELF_CAST) && aims;
        chant = Chant(target | place << PLACE_SHIFT | (own ? WATCHING : 0u) | (own && ready ? PICKED : 0u), 0u, chant.ticks, 0u);
    } else {
        chant.bidding = 0u;
        if (!heeds) chant.state &= ~WATCHING;
        else if (ready) entry = TO_CAST;
        else if (watching && !(aims && badges[target].id == chant.targetID)) entry = 0u;
    }
    if (target != NONE && (errand.stands || quarry != NONE)) chant.targetID = badges[target].id;
    chants[slot] = chant;
    if (entry != NONE) spellSeekers[placeOnRoll()] = slot | place << SOURCE_BITS | entry;
}
