// Turns an animal's act into a place to go, and does what it does to others. Reads its mind and what it senses; writes
// its deed, temper and spot, claims to meals, gifts to its home, and the brunts of others. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "building/outline.glsl"
#include "combat/bearing.glsl"
#include "ground/sightline.glsl"
#include "wildlife/meals.glsl"
#include "wildlife/herd.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer AllVitals { Vitals vitals[]; };
readonly buffer Minds { Mind minds[]; };
readonly buffer Facts { uvec2 facts[]; };
readonly buffer Percepts { Percept percepts[]; };
readonly buffer Discoveries { Discovery discoveries[]; };
readonly buffer Omens { Omen omens[]; };
readonly buffer Haunts { Haunt haunts[]; };
readonly buffer Households { Household households[]; };
buffer Recalls { Recall recalls[]; };
buffer Tempers { Temper tempers[]; };
buffer Brunts { Brunt brunts[]; };
buffer Claims { uint claims[]; };
buffer Gifts { uint gifts[]; };
writeonly buffer Deeds { Deed deeds[]; };

const uint TRUCE_BEATS = 12u;
const uint CRY_BEATS = 3u;
const uint FIRST_HOPS = 3u;
const uint VIEWINGS = 8u;     // of homes, in a beat
const uint NEIGHBOURHOOD = 32u; // of homes, which lie in an order that keeps neighbours near
const int FLIGHT = 12000;

ivec2 directionAt(uint heading) { return frontOf(Motion(ivec2(0), 0u, heading & 0xFFFFu)); }

// From a quarter of a radius to all of it.
ivec2 scattered(uint random, int radius) { return along(directionAt(random), (radius >> 2) + int(highProduct(random, uint(radius - (radius >> 2))))); }

// It drifts over its home's ground on two slow circles.
ivec2 lureOf(uint home, Haunt haunt, Breed breed) {
    uint quirk = scramble(home);
    return haunt.position + along(directionAt(quirk + clock.tick * 23u), breed.territory >> 1) + along(directionAt((quirk >> 16) - clock.tick * 37u), breed.territory >> 2);
}

// A home with room, and for choice with a mate; or else the same as before.
uint foundHome(uint home, Breed breed, bool male, ivec2 position, uint random) {
    uint best = home, last = home & ~HOMELESS;
    int nearest = 1 << 30;
    for (uint i = 0u; i < (random == 0u ? 0u : VIEWINGS); i++) {
        int step = int(scramble(random + i) & NEIGHBOURHOOD - 1u) - int(NEIGHBOURHOOD >> 1);
        uint other = uint(clamp(int(last) + step, int(breed.firstHome), int(breed.firstHome + breed.homes) - 1));
        Household house = households[other];
        Haunt haunt = haunts[other];
        bool room = house.males + house.females < breed.mostAdults && (male ? house.males < breed.mostMales : house.females < breed.mostFemales);
        int span = widest(haunt.position - position) >> ((male ? house.females : house.males) != 0u ? 2 : 0);
        if (room && haunt.island.x == haunts[last].island.x && span < nearest) {
            best = other;
            nearest = span;
        }
    }
    return best;
}

uvec4 clocksAfter(uvec4 clocks, Mind mind, uvec2 known, Breed breed, uint alarm) {
    bool running = paceOf(mind.act) == RUNNING, gaveUp = mind.state == ASSAILING && mind.outcome != UNDER_WAY;
    clocks[TRUCE] = gaveUp || holds(known, IS_COWED) ? TRUCE_BEATS : max(clocks[TRUCE], 1u) - 1u;
    clocks[BREATH] = running ? min(clocks[BREATH] + 1u, breed.stamina) : max(clocks[BREATH], 1u) - 1u;
    clocks[CRY] = (clocks[CRY] & 15u) > 1u ? clocks[CRY] - 1u : 0u;
    // An alarm that is passed on has a hop fewer, so it dies away.
    uint hops = holds(known, THE_THREAT) || alarm == NONE ? FIRST_HOPS : alarm - 1u;
    if (verbOf(mind.act) == DO_CALL && hops > clocks[CRY] >> HOPS_SHIFT) clocks[CRY] = hops << HOPS_SHIFT | CRY_BEATS;
    return clocks;
}

int speedOf(uint pace, Breed breed, uint species, uvec2 known) {
    int speed = pace == RUNNING && !holds(known, IS_WINDED) ? breed.speeds[RUNNING] : pace >= TROTTING ? breed.speeds[TROTTING] : pace == WALKING ? breed.speeds[WALKING] : 0;
    if (holds(known, IS_YOUNG)) speed -= speed >> 2;
    return inSet(species, almanac.sluggish) ? speed >> 1 : speed;
}

void main() {
    uint slot = listedSlot();
    if (slot == NONE) return;
    uvec2 known = facts[slot];
    if (!holds(known, IS_ALIVE)) {
        deeds[slot] = Deed(ivec2(0), DO_SLEEP, NONE);
        return;
    }
    Badge badge = badges[slot];
    Breed breed = breeds[speciesOf(badge)];
    Motion motion = motions[slot];
    Mind mind = minds[slot];
    Percept percept = percepts[slot];
    Discovery found = discoveries[slot];
    Recall recall = recalls[slot];
    Temper temper = tempers[slot];
    uint verb = verbOf(mind.act), thing = thingOf(mind.act), pace = paceOf(mind.act), home = homeOf(temper), quirk = scramble(badge.id);
    Haunt haunt = haunts[home];

    bool roves = thing == THE_AFIELD || isHomeless(temper);
    if ((thing == THE_NEARBY || thing == THE_AFIELD) && (mind.act & JUST_BEGUN) != 0u) {
        // One that has strayed far is drawn back.
        bool astray = distanceOf(shrink(haunt.position - motion.position, 2)) > 3 * breed.territory >> 2;
        ivec2 around = roves && !astray ? motion.position : haunt.position;
        recall.spot = clamp(around + scattered(randomOf(badge.id, FOR_SPOT), breed.territory), habitat.low, habitat.high);
    }
    uvec4 four = (thing & 4u) == 0u ? percept.first : percept.second;
    uint key = thing == THE_LEADER ? households[home].leader : thing < THE_PASTURE ? four[thing & 3u] : NONE;
    uint other = key == NONE ? slot : key & ANIMAL_MASK;
    Motion theirs = motions[other];
    ivec2 goal = theirs.position + shrink(unpackPair(theirs.velocity) * int(BEAT), VELOCITY_BITS);
    if (thing == THE_THREAT) goal = recall.danger;
    if (thing == THE_FOOD || thing == THE_PASTURE) goal = recall.pasture;
    if (thing == THE_WATER) goal = recall.spring;
    if (thing == THE_NEARBY || thing == THE_AFIELD) goal = recall.spot;
    if (thing == THE_LURE) goal = lureOf(home, haunt, breed);
    if (thing == THE_HOME || thing == THE_BATTLEFIELD) goal = (thing == THE_HOME ? haunt.position : omens[slot].battlefield) + scattered(quirk, thing == THE_HOME ? breed.den * 3 >> 2 : 4000);

    ivec2 outward = directionOf(motion.position - goal);
    if (outward == ivec2(0)) outward = directionAt(quirk);
    if (verb == DO_FLEE) goal = motion.position + along(outward, FLIGHT);
    if (verb == DO_CIRCLE) goal += along(eighthRightOf(outward), (thing == THE_FRIEND ? 2 * breed.reach : FLIGHT >> 1) * int(4u + (quirk & 7u)) >> 2);
    if (verb == DO_LOOK) goal = motion.position + along(eighthRightOf(frontOf(motion)), FLIGHT);
    // One that stands only faces its goal, unless it is jostled, or has yet to reach its bed.
    bool idle = verb == DO_WAIT || verb >= DO_CALL && verb != DO_LOOK && !(verb == DO_SLEEP && holds(known, AT_THE + THE_HOME));
    bool feasts = verb == DO_EAT && holds(known, AT_THE + THE_BATTLEFIELD);
    ivec2 push = holds(known, IS_SHELTERED) ? ivec2(0) : unpackPair(~found.push);
    if (idle || feasts) goal = motion.position;
    if (idle || pace != STILL) goal += push;
    int speed = speedOf(idle && push != ivec2(0) || verb == DO_SLEEP ? WALKING : pace, breed, speciesOf(badge), known);

    uint meal = NONE;
    if (verb == DO_EAT) meal = feasts ? THE_FALLEN : other != slot ? CARCASS | other : found.plant;
    if (meal != NONE && !feasts) atomicMax(claims[claimOf(meal)], ticketOf(slot));
    if (verb == DO_SHARE) atomicAdd(gifts[home], uint(max(vitals[slot].food - KEPT_BACK, 0) >> GIFT_BITS));
    if (verb == DO_COURT) atomicOr(brunts[holds(known, IS_MALE) ? other : slot].courted, 1u);
    bool strikes = (verb == DO_BITE || verb == DO_THREATEN) && other != slot;
    if (inView(motion.position, strikes ? theirs.position : motion.position) && strikes) {
        atomicAdd(brunts[other].harm, verb == DO_BITE ? uint(holds(known, IS_YOUNG) ? breed.bite >> 1 : breed.bite) : 0u);
        atomicMax(brunts[other].by, (verb == DO_BITE ? BITTEN : THREATENED) | slot);
    }

    if (verb == DO_FORGET && thing == THE_WATER) recall.spring = ivec2(0);
    if (verb == DO_FORGET && thing == THE_PASTURE) recall.pasture = ivec2(0);
    if (verb == DO_LEAVE_HOME) temper.home |= HOMELESS;
    temper.home = foundHome(temper.home, breed, holds(known, IS_MALE), motion.position, verb == DO_FIND_HOME ? randomOf(badge.id, FOR_HOME) | 1u : 0u);
    tempers[slot] = Temper(temper.home, packClocks(clocksAfter(clocksOf(temper), mind, known, breed, found.alarm)));
    recalls[slot] = recall;
    deeds[slot] = Deed(goal, mind.act | uint(speed) << SPEED_SHIFT, meal);
}
