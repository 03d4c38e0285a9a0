// A beat of an animal's life: it eats if its claim has won, drinks, is courted, ages, heals or wastes, and dies.
// Reads its deed and brunt; writes its vitals and life, the crop or carcass that it has won, and its species'
// totals. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "wildlife/meals.glsl"
#include "wildlife/herd.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Deeds { Deed deeds[]; };
readonly buffer Facts { uvec2 facts[]; };
readonly buffer Tempers { Temper tempers[]; };
readonly buffer Brunts { Brunt brunts[]; };
readonly buffer Claims { uint claims[]; };
readonly buffer Gifts { uint gifts[]; };
readonly buffer Households { Household households[]; };
readonly buffer Sites { uint sites[]; };
readonly buffer Floras { Flora floras[]; };
buffer AllVitals { Vitals vitals[]; };
buffer Lives { int lives[]; };
buffer Crops { uint crops[]; };
buffer Morsels { int morsels[]; };
buffer Stocktakes { Stocktake stocktakes[]; };

const int GULP = BRIMFUL / 8;

// Takes a mouthful, and returns its points of nourishment.
int eaten(uint slot, uint meal, Breed breed) {
    if (meal == THE_FALLEN) return MORSEL * int(breed.mouthful);
    if (meal == NONE || claims[claimOf(meal)] != ticketOf(slot)) return 0;
    if ((meal & CARCASS) != 0u) {
        int taken = min(morsels[meal & ANIMAL_MASK], int(breed.mouthful));
        morsels[meal & ANIMAL_MASK] -= taken;
        return MORSEL * taken;
    }
    uint taken = min(crops[meal] & CROP_MASK, breed.mouthful);
    crops[meal] -= taken;
    return floras[(sites[meal] >> SITE_SHIFT) - FIRST_PLANT].nourishment.x * int(taken);
}

void tendNeeds(uint slot, Breed breed, inout Vitals body) {
    Deed deed = deeds[slot];
    uvec2 known = facts[slot];
    uint verb = verbOf(deed.act), home = homeOf(tempers[slot]);
    int thrift = int(verb == DO_SLEEP && holds(known, AT_THE + THE_HOME)) + int(body.age < breed.growth);
    if (verb == DO_SHARE) body.food = min(body.food, KEPT_BACK);
    body.food += nourishing(breed, eaten(slot, deed.meal, breed)) - (breed.hunger >> thrift);
    body.water += verb == DO_DRINK ? GULP : almanac.weather == RAINED ? breed.thirst : -(breed.thirst >> thrift);
    if (holds(known, IS_HOUSEBOUND) && holds(known, AT_THE + THE_HOME) && gifts[home] != 0u && min(body.food, body.water) < BRIMFUL / 4 * 3) {
        body.food += int(min(quotient(gifts[home], max(households[home].wanting, 1u)), uint(BRIMFUL >> GIFT_BITS))) << GIFT_BITS;
        body.water = BRIMFUL;
    }
    body.food = clamp(body.food, 0, BRIMFUL);
    body.water = clamp(body.water, 0, BRIMFUL);
}

void die(uint slot, uint species, Breed breed, Vitals body, bool slain) {
    morsels[slot] = body.age < breed.growth ? breed.morsels + 1 >> 1 : breed.morsels;
    atomicAdd(stocktakes[species].alive, 0u - 1u);
    if ((body.marks & COURTED) == 0u) atomicAdd(stocktakes[species].expected, 0u - (body.marks >> LITTER_SHIFT));
    if (slain) atomicAdd(stocktakes[species].killed, 1u);
    else if (body.age >= body.span) atomicAdd(stocktakes[species].aged, 1u);
    else if (body.water == 0) atomicAdd(stocktakes[species].parched, 1u);
    else atomicAdd(stocktakes[species].starved, 1u);
}

void main() {
    uint slot = listedSlot();
    if (slot == NONE || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    uint species = speciesOf(badge);
    Breed breed = breeds[species];
    Vitals body = vitals[slot];
    if (body.age < 0) {
        vitals[slot].age = body.age + 1;
        if (body.age < -1) return;
        atomicAdd(stocktakes[species].eggs, 0u - 1u);
        atomicAdd(stocktakes[species].alive, 1u);
        atomicAdd(stocktakes[species].born, 1u);
        return;
    }
    Brunt brunt = brunts[slot];
    if (!hasHabit(breed, AMBIENT)) {
        tendNeeds(slot, breed, body);
        body.age++;
    }
    body.brood = max(body.brood - 1, 0);
    if (brunt.courted != 0u && (body.marks & FEMALE) != 0u && holds(facts[slot], IS_FERTILE) && body.marks >> LITTER_SHIFT == 0u) {
        body.marks |= COURTED | uint(drawnFrom(breed.litter, randomOf(badge.id, FOR_LITTER))) << LITTER_SHIFT;
    }

    int life = lives[slot] - int(min(brunt.harm, 1u << 30));
    bool slain = life <= 0, wastes = min(body.food, body.water) == 0;
    int change = int(quotient(uint(body.vigour) << 10, breed.recovery) + (randomOf(badge.id, FOR_ROUNDING) & 1023u) >> 10);
    life = slain || body.age >= body.span ? 0 : clamp(life + (wastes ? -change : change), 0, body.vigour);
    if (life == 0) {
        die(slot, species, breed, body, slain);
        body.marks = body.marks & SEX_MASK | (slain ? SLAIN : 0u);
    }
    lives[slot] = life;
    vitals[slot] = body;
}
