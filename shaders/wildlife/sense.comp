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
buffer Stocktakes { Stocktake stocktakes[]; };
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

// What it brings to each neighbour.
struct Watcher {
    Body me;
    ivec2 front;
    int sight;
    Grudge grudge;
    uint resents;
};

// Each of the first eight is the key of the nearest, as in a Percept.
struct Notes {
    uint threat, prey, mate, rival, friend, foe, pack, meat;
    uint alarm;
    uint wards; // the species that it guards and has noticed
    ivec2 push;
};

bool notices(Watcher watcher, Breed breed, Body other, ivec2 offset, int span) {
    int showiness = int(other.gait >> SHOWINESS_SHIFT);
    bool seen = span * 7 <= watcher.sight * showiness && inCone(offset, span, watcher.front, breed.cone);
    bool heard = span * 15 <= breed.hearing * int(other.gait >> LOUDNESS_SHIFT & 15u);
    return (seen || heard || span <= WHISKERS) && showiness != 0 && slotOf(other) != slotOf(watcher.me);
}

void heed(Watcher watcher, Breed breed, Body other, inout Notes notes) {
    Body me = watcher.me;
    ivec2 offset = clamp(other.position - me.position, -127000, 127000);
    int span = roughLength(offset);
    bool noticed = notices(watcher, breed, other, offset, span);
    uint key = noticed ? uint(clamp(span - bulkOf(other) >> 6, 0, 1022)) << ANIMAL_BITS | slotOf(other) : NONE;

    uint kind = speciesOf(other);
    bool dead = seems(other, SEEMS_DEAD), kin = kind == speciesOf(me) && !dead, hunted = inSet(kind, breed.hunts);
    bool abroad = !seems(other, SEEMS_DEAD | SEEMS_SHELTERED), standing = !seems(other, SEEMS_DEAD | SEEMS_BEATEN);
    bool suits = kin && (me.traits & other.traits & SEEMS_FERTILE) != 0u && ((me.traits ^ other.traits) & SEEMS_FEMALE) != 0u;
    bool galls = kin && !suits && (seems(other, SEEMS_FEMALE) ? watcher.grudge.females : watcher.grudge.males) &&
                 (!watcher.grudge.strangersOnly || homeOf(other) != homeOf(me));
    notes.threat = min(notes.threat, standing && inSet(kind, breed.fears) ? key : NONE);
    notes.prey = min(notes.prey, hunted && (abroad || hasHabit(breed, RAIDS) && seems(other, SEEMS_YOUNG)) ? key : NONE);
    notes.meat = min(notes.meat, dead && (hasHabit(breed, SCAVENGES) || hunted && seems(other, SEEMS_SLAIN)) ? key : NONE);
    notes.mate = min(notes.mate, suits ? key : NONE);
    notes.rival = min(notes.rival, standing && !seems(other, SEEMS_YOUNG) && (galls || inSet(kind, watcher.resents)) ? key : NONE);
    notes.friend = min(notes.friend, standing && !galls && inSet(kind, breed.friends) ? key : NONE);
    notes.foe = min(notes.foe, seems(other, SEEMS_HUNTING) && inSet(kind, breed.foes) ? key : NONE);
    notes.pack = min(notes.pack, kin && seems(other, SEEMS_HUNTING) ? key : NONE);
    notes.wards |= noticed && !dead ? breed.guards & 1u << kind : 0u;
    notes.alarm = max(notes.alarm, kin && noticed ? other.traits >> CRY_SHIFT : 0u);
    int overlap = breed.radius + max(bulkOf(other), breed.radius >> 1) - span;
    int order = sign(int(slotOf(other)) - int(slotOf(me)));
    ivec2 toward = span != 0 ? sign(offset) : order * ivec2(1, int((me.gait ^ other.gait) & 2u) - 1);
    notes.push -= toward * clamp(overlap, 0, MOST_PUSH) * int(abroad);
}

void heedBand(Watcher watcher, Breed breed, Query query, Band band, inout Notes notes) {
    uint i = 0u;
    do {
        heed(watcher, breed, bodies[bodyIn(query, band, i)], notes);
    } while (++i < band.count);
}

void main() {
    if (invocation() >= wakerRoll.count) return;
    Body me = bodies[wakers[invocation()]];
    uint slot = slotOf(me);
    Breed breed = breeds[speciesOf(me)];
    uvec2 known = facts[slot];
    Mind mind = minds[slot];
    bool headDown = verbOf(mind.act) == DO_EAT || verbOf(mind.act) == DO_DRINK, adult = !seems(me, SEEMS_YOUNG);
    Watcher watcher = Watcher(me, frontOf(motions[slot]), headDown ? breed.sight >> 1 : breed.sight,
                              adult ? grudgeOf(breed, known) : Grudge(false, false, false), adult && holds(known, IS_ON_OWN_GROUND) ? breed.resents : 0u);

    Notes notes = Notes(NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, 0u, 0u, ivec2(0));
    int range = max(max(watcher.sight, breed.hearing), WHISKERS);
    Query query = queryOf(tiers[0], me.position - range, me.position + range);
    uint fuel = WALK_FUEL;
    int y = query.low.y;
    bool blinded = false;
    do {
        Band band = bandOf(query, y, fuel);
        blinded = blinded || band.overFull;
        if (band.count > 0u) heedBand(watcher, breed, query, band, notes);
    } while ((y += BAND_ROWS) <= query.high.y);

    if (blinded) atomicOr(stocktakes[speciesOf(me)].blinded, 1u);
    uint foe = notes.wards != 0u && adult ? notes.foe : NONE;
    percepts[slot] = Percept(uvec4(notes.threat, notes.prey, notes.mate, notes.rival), uvec4(notes.friend, foe, notes.pack, notes.meat));
    discoveries[slot] = Discovery(NONE, NONE, notes.alarm == 0u ? NONE : notes.alarm, ~packPair(clamp(notes.push, -MOST_PUSH, MOST_PUSH)));
    if (mind.state == WATERING || mind.state == FORAGING && breed.grazes != 0u) foragers[placeOnRoll()] = slot;
}
