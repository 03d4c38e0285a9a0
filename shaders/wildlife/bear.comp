// Gives those who arrive the lowest vacant slots of their species. Reads the ranks of both; writes each new animal,
// and its species' totals. An invocation is a slot.
#include "base/invocation.glsl"
#include "wildlife/animal.glsl"

uniform Params { ArrivalParams params; };
readonly buffer Counts { uint counts[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Arrivals { Arrival arrivals[]; };
readonly buffer Haunts { Haunt haunts[]; };
buffer Badges { Badge badges[]; };
writeonly buffer Motions { Motion motions[]; };
writeonly buffer Lives { int lives[]; };
writeonly buffer AllVitals { Vitals vitals[]; };
writeonly buffer Tempers { Temper tempers[]; };
writeonly buffer Recalls { Recall recalls[]; };
buffer Stocktakes { Stocktake stocktakes[]; };

// The slot whose litter holds the one of that rank among all that arrive.
uint motherOf(uint rank, Breed breed) {
    uint low = breed.firstSlot, high = low + breed.slots;
    do {
        uint middle = low + high >> 1;
        if (starts[habitat.slots + middle] <= rank) low = middle;
        else high = middle;
    } while (high - low > 1u);
    return low;
}

void main() {
    uint slot = invocation();
    if (slot >= habitat.slots) return;
    Badge badge = badges[slot];
    uint species = speciesOf(badge);
    Breed breed = breeds[species];
    uint first = breed.firstSlot, end = first + breed.slots;
    uint earlier = starts[habitat.slots + first], arriving = starts[habitat.slots + end] - earlier, room = starts[end] - starts[first];
    if (slot == first && arriving > room) atomicAdd(stocktakes[species].dropped, arriving - room);
    uint rank = starts[slot] - starts[first];
    if (counts[slot] == 0u || rank >= arriving) return;

    Arrival arrival = arrivals[motherOf(earlier + rank, breed)];
    badge.id += habitat.slots;
    uint sex = arrival.sex != 0u ? arrival.sex : MALE + (randomOf(badge.id, FOR_SEX) & 1u);
    int vigour = drawnFrom(breed.health, randomOf(badge.id, FOR_VIGOUR)), span = drawnFrom(breed.span, randomOf(badge.id, FOR_SPAN));
    badges[slot].id = badge.id;
    motions[slot] = Motion(arrival.position, 0u, scramble(badge.id) & 0xFFFFu);
    lives[slot] = max(vigour * arrival.health >> 10, 1);
    vitals[slot] = Vitals(arrival.food, arrival.water, arrival.age, sex, vigour, span, 0, 0u);
    tempers[slot] = Temper(arrival.home, 0u);
    recalls[slot] = Recall(ivec2(0), haunts[arrival.home & ~HOMELESS].spring, ivec2(0), ivec2(0));
    if (arrival.age < 0) {
        atomicAdd(stocktakes[species].eggs, 1u);
        return;
    }
    atomicAdd(stocktakes[species].alive, 1u);
    if (params.cause == BY_BIRTH) atomicAdd(stocktakes[species].born, 1u);
    if (params.cause == BY_RESTOCKING) atomicAdd(stocktakes[species].restocked, 1u);
}
