// Lets a caster choose one of its skills that is ready, and keep or drop the target that it watches. Reads
// its orders and its mana; writes its chant and the list of seekers. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "order/quarry.glsl"
#include "skill/bidding.glsl"
#include "skill/mana.glsl"
#include "skill/seeker.glsl"

readonly buffer Courses { Course courses[]; };
readonly buffer Adepts { Adept adepts[]; };
buffer Chants { Chant chants[]; };
writeonly buffer SpellSeekers { uint spellSeekers[]; };

const uint REVIEW_TURNS = 4u; // in one of which a helper asks whether it is still needed

struct Caster {
    Badge badge;
    Talent talent;
    Adept adept;
    int fullMana;
    bool regains;
    ivec2 position;
};

Skill skillAt(Caster me, uint place) { return skills[skillIn(setAt(me.talent, place), me.badge.id)]; }

bool isReady(Caster me, uint place, Skill skill) { return restOf(me.adept, place) == 0u && me.adept.mana >= skill.cost; }

bool willAfford(Caster me, Skill skill) { return me.adept.mana >= skill.cost || me.regains && me.fullMana >= skill.cost; }

bool reaches(Caster me, Skill skill, uint target) {
    return mayTouch(target, skill, me.badge) && roughDistance(me.position, motions[target].position) - statsOf(badges[target]).radius <= skill.reach;
}

// Which of the skills that it uses by itself, or NONE. With a quarry, only those count that reach it.
struct Options {
    uint ready;   // by lot
    uint awaited; // the one to stand and watch for: its first for enemies, or else its first
};

Options optionsOf(Caster me, uint quarry, uint random) {
    Options options = Options(NONE, NONE);
    uint best = 0u;
    bool harms = false;
    for (uint place = 0u; place < SKILLS_EACH && setAt(me.talent, place) != 0u; place++) {
        uint lot = (random >> 6u * place & 63u) + 1u;
        Skill skill = skillAt(me, place);
        if (!has(skill, SELF_CAST) || !willAfford(me, skill) || quarry != NONE && !reaches(me, skill, quarry)) continue;
        if (isReady(me, place, skill) && lot > best) {
            options.ready = place;
            best = lot;
        }
        if (options.awaited == NONE || !harms && !has(skill, HELPS_ALLIES)) options.awaited = place;
        harms = harms || !has(skill, HELPS_ALLIES);
    }
    return options;
}

// These return what to seek, as an entry has it, or NONE.
uint obeyBidding(Caster me, Errand errand, inout Chant chant) {
    Skill skill = skillAt(me, errand.place);
    chant.state &= ~WATCHING;
    if (!isReady(me, errand.place, skill) || !isWithinReach(errand, skill, chant.bidding, me.position)) return NONE;
    if (errand.target == NONE && skill.targeting == AT_ONE) return errand.place << SOURCE_BITS | TO_CAST | AS_BIDDEN;
    chant.state = (errand.target == NONE ? chant.bidding & BIDDING_MASK | AT_PLACE : errand.target) | errand.place << PLACE_SHIFT | PICKED | BIDDEN;
    chant.targetID = errand.target == NONE ? 0u : badges[errand.target].id;
    return NONE;
}

uint thinkFreely(Caster me, Options options, uint random, inout Chant chant) {
    Skill watched = skillAt(me, placeOf(chant));
    uint target = (chant.state & WATCHING) != 0u ? chant.state & SLOT_MASK : 0u;
    if (options.awaited == NONE || !willAfford(me, watched)) chant.state &= ~WATCHING;
    bool keeps = (chant.state & WATCHING) != 0u && badges[target].id == chant.targetID && reaches(me, watched, target) &&
                 (!has(watched, HELPS_ALLIES) || (random >> 24 & REVIEW_TURNS - 1u) != 0u);
    bool looks = !keeps && options.awaited != NONE && me.talent.halts != 0u;
    // A skill that is ready, and may find nobody, shares the turns with the one that is awaited.
    if (options.ready != NONE && (!looks || options.ready == options.awaited || random >> 31 == 0u)) return options.ready << SOURCE_BITS | TO_CAST;
    return looks ? options.awaited << SOURCE_BITS : NONE;
}

void main() {
    uint slot = slotInTurn(invocation(), clock.searchTurn, SEARCH_PERIOD);
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    Talent talent = talents[statsRowOf(badge)];
    Chant chant = chants[slot];
    if (talent.skills.x == 0u || (chant.state & (PICKED | CHANTING)) != 0u) return;
    Caster me = Caster(badge, talent, adepts[slot], fullManaOf(slot, talent), regainOf(slot, talent) > 0, motions[slot].position);
    uint group = duties[slot].group, quarry = quarryOf(group), random = randomOf(badge.id, FOR_SKILLS), entry = NONE;
    Options options = optionsOf(me, quarry, random);
    Errand errand = errandOf(chant.bidding, badge, talent);

    if (errand.stands) {
        entry = obeyBidding(me, errand, chant);
    } else if (quarry != NONE && options.awaited != NONE) {
        bool casts = options.ready != NONE;
        chant = Chant(quarry | (casts ? options.ready : options.awaited) << PLACE_SHIFT | WATCHING | (casts ? PICKED : 0u), badges[quarry].id, chant.ticks, 0u);
    } else if (heedsEnemies(groups[group].action, courses[slot])) {
        entry = thinkFreely(me, options, random, chant);
    } else {
        chant.state &= ~WATCHING;
    }
    chants[slot] = Chant(chant.state, chant.targetID, chant.ticks, errand.stands ? chant.bidding : 0u);
    if (entry != NONE) spellSeekers[placeOnRoll()] = slot | entry;
}
