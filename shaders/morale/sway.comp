// Weighs a unit's fears against its morale. Reads the last round's coarse tables and its army's losses;
// writes its nerve, this round's tables, and a list of those who rout. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "fire/flame.glsl"
#include "morale/surroundings.glsl"
#include "report/records.glsl"
#include "unit/clock.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Spirits { Spirit spirits[]; };
readonly buffer Setbacks { Tally setbacks[]; }; // the armies' totals, or as much of them as they remember
buffer Nerves { Nerve nerves[]; };
buffer NextBanners { uint nextBanners[]; };
buffer NextThrongs { uint nextThrongs[]; }; // the words of a Throng
writeonly buffer Fugitives { Fugitive fugitives[]; };

const uint FOR_OUTLOOK = FOR_MORALE + 1u;

const uint STEADY_WORD = 0u;
const uint ROUTED_WORD = 1u;
const uint FALLEN_WORD = 2u;

const uint CALM_TURNS = 5u;        // out of danger, after which it is safe
const int COMPANY = 8 * ONE_HEAD;  // more friends than these are no more comfort
const int FEW = 2 * ONE_HEAD;      // added to a crowd, so that one or two make no great share of it
const int DEEPEST_GRIEF = 2000000; // twice the most morale

int weighed(int points, int share) { return shrink(points * share, SHARE_BITS); }

// A straight front may cut one pair of spokes. A handful whom the spokes overreach are encircled by odds of over three to one.
int encirclementOf(Outlook outlook, Heads friends, Heads foes) {
    int odds = shareOf(foes.steady, foes.steady + friends.steady + FEW);
    return max(shareOf(max(outlook.pincers - 1, 0), 3), 4 * odds - 3 * WHOLE_SHARE);
}

int routedShareOf(Heads heads) { return shareOf(heads.routed, heads.routed + heads.steady + FEW); }

int lostShareOf(Tally army) {
    int excess = max(findMSB(army.entered) - 20, 0);
    return shareOf(int(army.dead >> excess), int(army.entered >> excess));
}

// Half as fast alone as in company, and an eighth as fast in danger.
int recoveryOf(Spirit spirit, Heads friends, bool safe) {
    return weighed(spirit.recovery, shareOf(COMPANY + min(friends.steady, COMPANY), 2 * COMPANY)) >> (safe ? 0 : 3);
}

// Units differ by up to an eighth either way, so that a few break first.
int breakingPointOf(Spirit spirit, uint id) { return max(weighed(spirit.morale, WHOLE_SHARE * 7 / 8 + int(scramble(id ^ params.salt) >> 34 - SHARE_BITS)), 1); }

Nerve swayed(uint slot, Badge badge, ivec2 position, bool routing, Nerve nerve) {
    Spirit spirit = spirits[statsRowOf(badge)];
    uint enemies = enemiesOf(badge);
    if (spirit.morale == 0 || enemies == 0u) {
        // A technology has made it fearless, or its last war is over.
        if (routing) fugitives[placeOnRoll()] = Fugitive(slot | RALLY << VERDICT_SHIFT, 0u);
        return Nerve(nerve.owner, 0, 0, 0u);
    }
    Heads friends = headsNear(position, 1u << nationOf(badge)), foes = headsNear(position, enemies);
    Outlook outlook = outlookFrom(position, nationOf(badge), enemies, randomOf(badge.id, FOR_OUTLOOK));
    bool burning = isBurning(slot), endangered = outlook.enemies || foes.steady > 0 || friends.fallen > 0 || burning;
    nerve.calm = endangered ? 0u : min(nerve.calm + 1u, CALM_TURNS);
    bool safe = nerve.calm == CALM_TURNS;

    int shock = weighed(spirit.losses, shareOf(friends.fallen, friends.fallen + friends.steady + friends.routed + FEW));
    nerve.grief = clamp(nerve.grief + shock - recoveryOf(spirit, friends, safe), 0, DEEPEST_GRIEF);
    int dread = weighed(spirit.encirclement, encirclementOf(outlook, friends, foes)) + (burning ? spirit.burning : 0);
    nerve.dread += shrink(dread - nerve.dread, 2);

    int strain = nerve.grief + nerve.dread + weighed(spirit.armyLosses, lostShareOf(setbacks[armyOf(badge)]));
    // The enemy's flight heartens it as much as its friends' dismays it, so two worn armies do not both break.
    int panic = weighed(spirit.panic, routedShareOf(friends) - routedShareOf(foes));
    int limit = breakingPointOf(spirit, badge.id);
    if (routing || endangered && strain + panic >= limit) {
        uint verdict = !safe ? RUN : strain < weighed(limit, spirit.rally) ? RALLY : COWER;
        fugitives[placeOnRoll()] = Fugitive(slot | verdict << VERDICT_SHIFT, packPair(directionOf(outlook.away)));
    }
    return nerve;
}

void main() {
    uint slot = slotInTurn(invocation(), params.turn, SWAY_PERIOD);
    if (slot >= clock.slots) return;
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    ivec2 position = motions[slot].position, shifted = position + params.nextShift;
    Nerve nerve = nerves[slot];
    bool known = nerve.owner == badge.id + 1u, alive = lives[slot] > 0 && !isBuilding(kind), routing = isRouting(fighters[slot]);

    // The unarmed are mourned, but neither comfort nor threaten.
    bool steady = alive && !routing && kind.strength > 0u;
    uint word = steady ? STEADY_WORD : alive ? ROUTED_WORD : FALLEN_WORD;
    if (alive ? steady || routing : known) atomicAdd(nextThrongs[4u * throngIndexOf(shifted >> THRONG_SHIFT, nationOf(badge)) + word], 1u);
    if (steady) atomicOr(nextBanners[bannerIndexOf(shifted)], 1u << nationOf(badge));

    if (!known || !alive) nerve = Nerve(alive ? badge.id + 1u : 0u, 0, 0, 0u);
    if (alive) nerve = swayed(slot, badge, position, routing, nerve);
    nerves[slot] = nerve;
}
