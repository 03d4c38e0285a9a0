// Turns what an animal senses, needs and remembers into facts. Reads those and its household; writes its facts,
// what it recalls and its fright. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "wildlife/patches.glsl"
#include "wildlife/herd.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer AllVitals { Vitals vitals[]; };
readonly buffer Minds { Mind minds[]; };
readonly buffer Treads { Tread treads[]; };
readonly buffer Percepts { Percept percepts[]; };
readonly buffer Discoveries { Discovery discoveries[]; };
readonly buffer Omens { Omen omens[]; };
readonly buffer Brunts { Brunt brunts[]; };
readonly buffer Haunts { Haunt haunts[]; };
readonly buffer Households { Household households[]; };
buffer Recalls { Recall recalls[]; };
buffer Tempers { Temper tempers[]; };
writeonly buffer Facts { uvec2 facts[]; };

const int PERCENT = BRIMFUL / 100;
const uint FRIGHT_BEATS = 8u;
// Above a fright's beats. Which soldiers an animal knows of varies from beat to beat, so it keeps them in mind.
const uint BY_AN_ARMY = 0x80u;
const int AT_A_SPOT = 1500;
const int AT_A_BATTLEFIELD = 8000;
const int AT_HEEL = 4000;
const int QUARTER_TURN = 16384;

uint thingFacts(uint thing, bool known, bool there) { return bitIf(known, thing) | bitIf(known && there, AT_THE + thing); }

uint sensedFacts(uint thing, uint key, int reach) { return thingFacts(thing, key != NONE, int(key >> ANIMAL_BITS << 6) <= reach); }

uint placeFacts(uint thing, ivec2 place, ivec2 position, int reach) { return thingFacts(thing, isKnown(place), distanceOf(place - position) <= reach); }

uint needFacts(Vitals body, int life) {
    bool hungry = body.food < 60 * PERCENT, thirsty = body.water < 60 * PERCENT, hurt = life < body.vigour - (body.vigour >> 1);
    return bitIf(hungry, IS_HUNGRY) | bitIf(body.food < 20 * PERCENT, IS_STARVING) | bitIf(body.food >= 95 * PERCENT, IS_SATED) |
           bitIf(thirsty, IS_THIRSTY) | bitIf(body.water < 30 * PERCENT, IS_PARCHED) | bitIf(body.water >= 95 * PERCENT, IS_QUENCHED) |
           bitIf(hurt, IS_HURT) | bitIf(hurt && !hungry && !thirsty, IS_WEARY);
}

bool isFertile(Breed breed, uint species, Vitals body, int life, bool homeless, Household house) {
    bool fit = life > body.vigour - (body.vigour >> 2) && min(body.food, body.water) > 33 * PERCENT && body.age >= breed.growth;
    bool housed = !homeless && house.females <= breed.mostFemales && house.males + house.females <= breed.mostAdults;
    bool free = body.brood == 0 && body.marks >> LITTER_SHIFT == 0u && housed && body.age + breed.gestation < body.span;
    return fit && ((body.marks & MALE) != 0u || free) && !inSet(species, almanac.paused) && !hasHabit(breed, AMBIENT);
}

uint familyFacts(uint slot, Breed breed, Vitals body, Household house) {
    bool young = body.age < breed.growth, male = (body.marks & MALE) != 0u;
    uint youngest = male ? house.youngestMale : house.youngestFemale;
    bool full = (male ? house.males > breed.mostMales : house.females > breed.mostFemales) ||
                house.males + house.females > breed.mostAdults && youngest == max(house.youngestMale, house.youngestFemale);
    bool cares = hasHabit(breed, MOTHER_STAYS | PARENTS_TAKE_TURNS), parent = !young && house.young != 0u;
    uint sitter = hasHabit(breed, MOTHER_STAYS) ? FEMALE : almanac.sitter;
    bool kept = cares && (young ? house.males + house.females != 0u : parent && min(house.males, house.females) != 0u && (body.marks & sitter) != 0u);
    return bitIf(!young && full && (youngest & ANIMAL_MASK) == slot, IS_CROWDED) | bitIf(kept, IS_HOUSEBOUND) | bitIf(parent, IS_PARENT) |
           bitIf(cares && parent && !kept && house.wanting != 0u && body.food > 55 * PERCENT, IS_PROVIDER) |
           bitIf(house.leader != 0u && (house.leader & ANIMAL_MASK) == slot, IS_LEADING);
}

// Against its own kind it goes by health, unless it defends its young or its warren.
bool isBolder(uint slot, int life, uint rival, Breed breed, uint family, bool male) {
    if (rival == NONE) return false;
    uint other = rival & ANIMAL_MASK;
    bool alien = other - breed.firstSlot >= breed.slots, mother = !male && inSet(IS_PARENT & 31u, family);
    return alien || mother || hasHabit(breed, QUARRELS_WITH_STRANGERS) || life > lives[other] || life == lives[other] && slot < other;
}

void main() {
    uint slot = listedSlot();
    if (slot == NONE) return;
    int life = lives[slot];
    Vitals body = vitals[slot];
    if (life <= 0 || body.age < 0) {
        facts[slot] = uvec2(0u);
        return;
    }
    uint species = speciesOf(badges[slot]);
    Breed breed = breeds[species];
    ivec2 position = motions[slot].position;
    Mind mind = minds[slot];
    Percept percept = percepts[slot];
    Discovery found = discoveries[slot];
    Omen omen = omens[slot];
    Brunt brunt = brunts[slot];
    Recall recall = recalls[slot];
    Temper temper = tempers[slot];
    uvec4 clocks = clocksOf(temper);
    bool homeless = isHomeless(temper), male = (body.marks & MALE) != 0u, young = body.age < breed.growth;
    Haunt haunt = haunts[homeOf(temper)];
    Household house = households[homeOf(temper)];

    int fromHome = distanceOf(haunt.position - position);
    bool atHome = !homeless && fromHome <= breed.den;
    bool sheltered = atHome && hasHabit(breed, BURROWS) && (young || mind.state == ASLEEP || mind.state >= TIRED && mind.state != ASSAILING);

    uint menace = brunt.by != 0u ? brunt.by : sheltered ? NONE : percept.first[THE_THREAT];
    bool afraid = menace != NONE || isKnown(omen.army);
    if (afraid) recall.danger = menace != NONE ? motions[menace & ANIMAL_MASK].position : omen.army;
    clocks[FRIGHT] = afraid ? FRIGHT_BEATS | (isKnown(omen.army) ? BY_AN_ARMY : 0u) : (clocks[FRIGHT] & ~BY_AN_ARMY) > 1u ? clocks[FRIGHT] - 1u : 0u;

    uint meat = percept.second[THE_FOOD & 3u];
    bool feast = isKnown(omen.battlefield) && distanceOf(omen.battlefield - position) <= AT_A_BATTLEFIELD;
    bool fed = meat != NONE || found.plant != NONE;
    if (fed) recall.pasture = meat != NONE ? motions[meat & ANIMAL_MASK].position : placeOfPatch(found.plant);
    bool atPasture = distanceOf(recall.pasture - position) <= breed.reach;
    if (!fed && atPasture) recall.pasture = ivec2(0);
    if (found.bank != NONE) recall.spring = placeOfPatch(found.bank);
    if (atHome && !isKnown(recall.spring)) recall.spring = haunt.spring;

    uvec4 quarrels = clocks[TRUCE] != 0u ? uvec4(NONE) : uvec4(percept.first[THE_PREY], percept.first[THE_RIVAL], percept.second[THE_FOE & 3u], 0u);
    uint leader = house.leader & ANIMAL_MASK;
    bool led = !homeless && house.leader != 0u && leader != slot;
    bool atDanger = distanceOf(recall.danger - position) <= 2 * breed.reach;
    uint things = thingFacts(THE_THREAT, clocks[FRIGHT] != 0u, atDanger && percept.first[THE_THREAT] != NONE);
    things |= sensedFacts(THE_PREY, quarrels.x, breed.reach) | sensedFacts(THE_MATE, percept.first[THE_MATE], breed.reach);
    things |= sensedFacts(THE_RIVAL, quarrels.y, 2 * breed.reach) | sensedFacts(THE_FOE, quarrels.z, 2 * breed.reach);
    things |= sensedFacts(THE_FRIEND, percept.second[THE_FRIEND & 3u], 2 * breed.reach) | sensedFacts(THE_PACK, percept.second[THE_PACK & 3u], 2 * breed.reach);
    things |= thingFacts(THE_FOOD, fed || feast, atPasture && fed || feast) | placeFacts(THE_PASTURE, recall.pasture, position, breed.reach);
    things |= placeFacts(THE_WATER, recall.spring, position, breed.reach + AT_A_SPOT) | thingFacts(THE_HOME, !homeless, atHome);
    things |= thingFacts(THE_LEADER, led, distanceOf(motions[leader].position - position) <= AT_HEEL);
    things |= thingFacts(THE_BATTLEFIELD, isKnown(omen.battlefield), feast) | thingFacts(THE_LURE, true, false);
    bool atSpot = distanceOf(recall.spot - position) <= AT_A_SPOT;
    things |= thingFacts(THE_NEARBY, true, atSpot) | thingFacts(THE_AFIELD, true, atSpot);

    uint family = homeless ? 0u : familyFacts(slot, breed, body, house);
    uint state = family | needFacts(body, life) | bitIf(true, IS_ALIVE) | bitIf(mind.outcome != UNDER_WAY, IS_DONE);
    state |= bitIf(inSet(species, almanac.resting), IS_BEDTIME) | bitIf(almanac.weather == RAINED, IS_RAINY) | bitIf(almanac.weather == SHONE, IS_SUNNY);
    state |= bitIf(clocks[BREATH] >= breed.stamina, IS_WINDED) | bitIf(young, IS_YOUNG) | bitIf(male, IS_MALE);
    state |= bitIf(body.marks >> LITTER_SHIFT != 0u, IS_PREGNANT) | bitIf(mind.state != ASLEEP && isFertile(breed, species, body, life, homeless, house), IS_FERTILE);
    state |= bitIf(!homeless && fromHome <= breed.territory, IS_ON_OWN_GROUND) | bitIf(found.alarm != NONE, IS_ALARMED) | bitIf(sheltered, IS_SHELTERED);
    state |= bitIf((clocks[FRIGHT] & BY_AN_ARMY) != 0u, IS_NEAR_ARMY) | bitIf(inSet(AT_THE + THE_THREAT, things) && abs(treads[slot].detour) >= QUARTER_TURN, IS_CORNERED);
    state |= bitIf((brunt.by & ~ANIMAL_MASK) == THREATENED, IS_COWED) | bitIf((brunt.by & BITTEN) != 0u, IS_STRUCK);
    state |= bitIf(isBolder(slot, life, quarrels.y, breed, family, male), IS_BOLDER);

    facts[slot] = uvec2(things, state);
    recalls[slot] = recall;
    tempers[slot].clocks = packClocks(clocks);
}
