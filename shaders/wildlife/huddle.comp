// Puts the animals in the order of their cells, and counts each home's. Reads their state and ranks; writes
// bodies, households, and a list of the bodies that are awake. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "grid/cells.glsl"
#include "wildlife/animal.glsl"
#include "wildlife/scent.glsl"
#include "wildlife/herd.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer AllVitals { Vitals vitals[]; };
readonly buffer Tempers { Temper tempers[]; };
readonly buffer Minds { Mind minds[]; };
readonly buffer Facts { uvec2 facts[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Ranks { uint ranks[]; };
writeonly buffer Bodies { Body bodies[]; };
writeonly buffer Wakers { uint wakers[]; };
buffer Households { Household households[]; };

const int PECKISH = BRIMFUL / 4 * 3;

void enrol(uint slot, uint home, Breed breed, Vitals body, uvec2 known) {
    if (holds(known, IS_HOUSEBOUND) && min(body.food, body.water) < PECKISH) atomicAdd(households[home].wanting, 1u);
    if (body.age < breed.growth) {
        atomicAdd(households[home].young, 1u);
        return;
    }
    bool male = (body.marks & MALE) != 0u;
    uint age = min(uint(body.age >> breed.ageShift), 1022u), youth = 1023u - age << ANIMAL_BITS | slot;
    atomicMax(households[home].leader, uint(male) << 31 | (age >> 1 | 1u) << ANIMAL_BITS | slot);
    if (male) {
        atomicAdd(households[home].males, 1u);
        atomicMax(households[home].youngestMale, youth);
    } else {
        atomicAdd(households[home].females, 1u);
        atomicMax(households[home].youngestFemale, youth);
    }
}

uint traitsOf(Vitals body, Breed breed, Mind mind, uvec2 known) {
    uint traits = (body.marks & FEMALE) != 0u ? SEEMS_FEMALE : 0u;
    traits |= body.age < breed.growth ? SEEMS_YOUNG : 0u;
    traits |= holds(known, IS_FERTILE) ? SEEMS_FERTILE : 0u;
    traits |= holds(known, IS_SHELTERED) ? SEEMS_SHELTERED : 0u;
    traits |= mind.state == ASSAILING && thingOf(mind.act) == THE_PREY ? SEEMS_HUNTING : 0u;
    return traits | (mind.state == ESCAPING || mind.state == ASLEEP ? SEEMS_BEATEN : 0u);
}

void main() {
    uint slot = listedSlot();
    if (slot == NONE || ranks[slot] == NONE) return;
    uint species = speciesOf(badges[slot]);
    Breed breed = breeds[species];
    Vitals body = vitals[slot];
    Temper temper = tempers[slot];
    Mind mind = minds[slot];
    uvec2 known = facts[slot];
    bool alive = lives[slot] > 0, hatched = body.age >= 0;

    uint hops = clocksOf(temper)[CRY] >> HOPS_SHIFT;
    uint loudness = !alive || !hatched ? 0u : hops != 0u ? 15u : breed.noise * paceOf(mind.act) * 86u >> 8;
    uint showiness = !alive ? 7u : hatched ? breed.showiness : 0u;
    uint gait = slot | uint(min(breed.radius >> 8, 7)) << BULK_SHIFT | loudness << LOUDNESS_SHIFT | showiness << SHOWINESS_SHIFT;
    uint traits = alive ? traitsOf(body, breed, mind, known) | hops << CRY_SHIFT : SEEMS_DEAD | ((body.marks & SLAIN) != 0u ? SEEMS_SLAIN : 0u);
    ivec2 position = motions[slot].position;
    uint index = starts[indexOf(tiers[0], gridCellOf(tiers[0], position))] + ranks[slot];
    bodies[index] = Body(position, gait, species | homeOf(temper) << 4 | traits);

    if (alive && hatched && mind.state != ASLEEP && (breed.sight + breed.hearing > 0 || !hasHabit(breed, AMBIENT))) wakers[placeOnRoll()] = index;
    if (alive && !isHomeless(temper)) enrol(slot, homeOf(temper), breed, body, known);
}
