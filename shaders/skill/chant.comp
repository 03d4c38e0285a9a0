// Takes a caster through its cast: it regains mana, halts, turns, chants and lets go. Reads its target; writes
// its mana, its chant, its pose, the places that it wants in the pool and the list of launches. An invocation is a slot.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "order/duty.glsl"
#include "skill/mana.glsl"
#include "skill/stance.glsl"
#include "unit/boosts.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Courses { Course courses[]; };
readonly buffer Biddings { Bidding biddings[]; };
buffer Adepts { Adept adepts[]; };
buffer Chants { Chant chants[]; };
buffer Fighters { Fighter fighters[]; };
writeonly buffer SpellCounts { uint spellCounts[]; };
writeonly buffer Launches { uvec2 launches[]; };

const uint TICKS_A_SECOND = 20u;

uvec2 countedDown(uvec2 pairs) { return pairs - min(pairs & 0xFFFFu, 1u) - (min(pairs >> 16, 1u) << 16); }

Adept rested(uint slot, Adept adept, Badge badge, Talent talent) {
    int full = fullManaOf(slot, talent);
    uint regain = uint(regainOf(slot, talent)), each = quotient(regain, TICKS_A_SECOND);
    if (adept.owner != badge.id + 1u) return Adept(badge.id + 1u, full, uvec2(0u));
    return Adept(adept.owner, min(adept.mana + int(each) + int(clock.ofSecond < regain - each * TICKS_A_SECOND), full), countedDown(adept.rests));
}

// It borrows a shooter's stance, which melee takes from it when an enemy comes near. A chaser is first let go by melee.
void pose(uint slot, Fighter fighter, Chant chant, Skill skill, Kind kind, bool halts) {
    bool posed = (fighter.state & CASTING) != 0u && isShooting(fighter), free = posed || phaseOf(fighter) == SEARCHING;
    bool chases = phaseOf(fighter) == APPROACHING && groups[duties[slot].group].action == CHASE;
    bool atPlace = (chant.state & AT_PLACE) != 0u;
    uint target = atPlace ? slot : chant.state & SLOT_MASK, wait = uint(max(max(kind.blowWait - int(chant.ticks), unpackPair(fighter.clocks).x - 1), 0));
    bool stands = halts && (free || chases);
    if (!stands && !posed) return;
    uint flags = SHOOTING | CASTING | (has(skill, HELPS_ALLIES) ? AIDING : 0u) | ((chant.state & CHANTING) != 0u ? SWINGING : 0u);
    fighters[slot] = !stands ? Fighter(0u, 0u, fighter.clocks, 0)
                   : free    ? Fighter(target | ATTACKING << PHASE_SHIFT | flags, badges[target].id, wait, FAR)
                             : Fighter(fighter.state | CASTING, fighter.targetID, fighter.clocks, fighter.nearest);
    if (!stands) return;
    ivec2 aim = atPlace ? biddings[chant.state & BIDDING_MASK].to : motions[target].position;
    intents[slot] = Intent(0u, turnedTo(aim, motions[slot], kind) | BRACED);
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    if (lives[slot] <= 0) {
        if (lives[slot] == 0) chants[slot] = Chant(0u, 0u, LONG_AGO, 0u);
        return;
    }
    Badge badge = badges[slot];
    Course course = courses[slot];
    Chant chant = chants[slot];
    Adept adept = adepts[slot];
    Fighter fighter = fighters[slot];
    Talent talent = talents[statsRowOf(badge)];
    Kind kind = statsOf(badge, slot);
    chant.ticks = adept.owner == badge.id + 1u ? min(chant.ticks + 1u, LONG_AGO) : LONG_AGO;
    adept = rested(slot, adept, badge, talent);
    uint place = placeOf(chant), set = setAt(talent, place), target = (chant.state & AT_PLACE) != 0u ? slot : chant.state & SLOT_MASK;
    Skill skill = skills[skillIn(set, badge.id)];

    // A spell that needs no living target is cast where its target fell.
    bool lost = badges[target].id != chant.targetID || lives[target] <= 0 && skill.targeting == AT_ONE;
    if ((chant.state & AT_PLACE) != 0u) lost = biddings[chant.state & BIDDING_MASK].number != chant.bidding;
    if (lost || adept.mana < skill.cost) chant.state &= ~(PICKED | CHANTING | BIDDEN);
    if (set == 0u || isRouting(fighter) || isDisarmed(course)) chant.state = 0u;
    if ((chant.state & PICKED) != 0u) {
        chant.state ^= PICKED | CHANTING;
        chant.ticks = 0u;
    }
    bool busy = (chant.state & (CHANTING | WATCHING)) != 0u;
    if ((chant.state & CHANTING) != 0u && chant.ticks >= uint(kind.blowDelay)) {
        if ((chant.state & BIDDEN) != 0u) chant.bidding = 0u;
        chant.state &= ~(CHANTING | BIDDEN);
        adept.mana -= skill.cost;
        uint rest = skill.cooldown << (place & 1u) * 16u;
        adept.rests |= place < 2u ? uvec2(rest, 0u) : uvec2(0u, rest);
        spellCounts[slot] = skill.splits;
        launches[placeOnRoll()] = uvec2(slot, chant.state);
    }
    pose(slot, fighter, chant, skill, kind, busy && talent.halts != 0u);
    adepts[slot] = adept;
    chants[slot] = chant;
}
