// Finds the nearest animal of each kind that matters to one that is awake, by sight, hearing and touch.
// Reads the wildlife's grid; writes its percept, the alarm and the pushes, and a list of those that need
// food or water. An invocation is a body that huddle.comp listed.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "grid/query.glsl"
#include "wildlife/scent.glsl"
#include "wildlife/senses.glsl"

uniform WakerRoll { Roll wakerRoll; };
readonly buffer Wakers { uint wakers[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Minds { Mind minds[]; };
readonly buffer Facts { uvec2 facts[]; };
writeonly buffer Percepts { Percept percepts[]; };
writeonly buffer Discoveries { Discovery discoveries[]; };
writeonly buffer Foragers { uint foragers[]; };

const int MOST_PUSH = 1000;

// Whom of its own kind an adult quarrels with.
struct Grudge {
    bool males;
    bool females;
    bool strangersOnly;
};

Grudge grudgeOf(Breed breed, uvec2 known) {
    bool anyone = hasHabit(breed, QUARRELS_WITH_ALL) || hasHabit(breed, QUARRELS_IN_FAMINE) && holds(known, IS_STARVING) && holds(known, THE_FOOD);
    bool strangers = hasHabit(breed, QUARRELS_WITH_STRANGERS) && holds(known, IS_ON_OWN_GROUND);
    bool males = hasHabit(breed, QUARRELS_WITH_MALES) && (holds(known, IS_MALE) || holds(known, IS_PARENT));
    return Grudge(anyone || strangers || males, anyone || strangers, !anyone && !males);
}

void main() {
    if (invocation() >= wakerRoll.count) return;
    Body me = bodies[wakers[invocation()]];
    uint slot = slotOf(me), species = speciesOf(me);
    Breed breed = breeds[species];
    uvec2 known = facts[slot];
    Mind mind = minds[slot];
    ivec2 front = frontOf(motions[slot]);
    bool headDown = verbOf(mind.act) == DO_EAT || verbOf(mind.act) == DO_DRINK, adult = !seems(me, SEEMS_YOUNG);
    int sight = headDown ? breed.sight >> 1 : breed.sight, range = max(max(sight, breed.hearing), WHISKERS);
    Grudge grudge = grudgeOf(breed, known);
    uint resents = adult && holds(known, IS_ON_OWN_GROUND) ? breed.resents : 0u;
    uint safe = hasHabit(breed, RAIDS) ? SEEMS_YOUNG : 0u;

    uint threat = NONE, prey = NONE, mate = NONE, rival = NONE, friend = NONE, foe = NONE, pack = NONE, meat = NONE, alarm = 0u;
    bool ward = false;
    ivec2 push = ivec2(0);
    Query query = queryOf(tiers[0], me.position - range, me.position + range);
    uint fuel = WALK_FUEL;
    int y = query.low.y;
    do {
        Band band = bandOf(query, y, fuel);
        uint i = 0u;
        do {
            Body other = bodies[i < band.count ? bodyIn(query, band, i) : wakers[invocation()]];
            ivec2 offset = clamp(other.position - me.position, -127000, 127000);
            int span = roughLength(offset);
            int showiness = int(other.gait >> SHOWINESS_SHIFT);
            bool seen = span * 7 <= sight * showiness && inCone(offset, span, front, breed.cone);
            bool heard = span * 15 <= breed.hearing * int(other.gait >> LOUDNESS_SHIFT & 15u);
            bool noticed = (seen || heard || span <= WHISKERS) && showiness != 0 && slotOf(other) != slot;
            uint key = noticed ? uint(clamp(span - bulkOf(other) >> 6, 0, 1022)) << ANIMAL_BITS | slotOf(other) : NONE;

            uint kind = speciesOf(other);
            bool dead = seems(other, SEEMS_DEAD), kin = kind == species && !dead, hunted = inSet(kind, breed.hunts);
            bool abroad = !seems(other, SEEMS_DEAD | SEEMS_SHELTERED), standing = !seems(other, SEEMS_DEAD | SEEMS_BEATEN);
            bool suits = kin && (me.traits & other.traits & SEEMS_FERTILE) != 0u && ((me.traits ^ other.traits) & SEEMS_FEMALE) != 0u;
            bool galls = kin && adult && !suits && (seems(other, SEEMS_FEMALE) ? grudge.females : grudge.males) && (!grudge.strangersOnly || homeOf(other) != homeOf(me));
            threat = min(threat, standing && inSet(kind, breed.fears) ? key : NONE);
            prey = min(prey, hunted && (abroad || !dead && seems(other, safe)) ? key : NONE);
            meat = min(meat, dead && (hasHabit(breed, SCAVENGES) || hunted && seems(other, SEEMS_SLAIN)) ? key : NONE);
            mate = min(mate, suits ? key : NONE);
            rival = min(rival, standing && !seems(other, SEEMS_YOUNG) && (galls || inSet(kind, resents)) ? key : NONE);
            friend = min(friend, standing && !galls && inSet(kind, breed.friends) ? key : NONE);
            foe = min(foe, seems(other, SEEMS_HUNTING) && inSet(kind, breed.foes) ? key : NONE);
            pack = min(pack, kin && seems(other, SEEMS_HUNTING) ? key : NONE);
            ward = ward || noticed && !dead && inSet(kind, breed.guards);
            alarm = max(alarm, kin && noticed ? other.traits >> CRY_SHIFT : 0u);

            int overlap = breed.radius + max(bulkOf(other), breed.radius >> 1) - span;
            push -= abroad && overlap > 0 ? sign(offset) * min(overlap, MOST_PUSH) : ivec2(0);
        } while (++i < band.count);
        y += BAND_ROWS;
    } while (y <= query.high.y);

    percepts[slot] = Percept(uvec4(threat, prey, mate, rival), uvec4(friend, ward && adult ? foe : NONE, pack, meat));
    discoveries[slot] = Discovery(NONE, NONE, alarm == 0u ? NONE : alarm, ~packPair(clamp(push, -MOST_PUSH, MOST_PUSH)));
    if (mind.state == WATERING || mind.state == FORAGING && breed.grazes != 0u) foragers[placeOnRoll()] = slot;
}
