// A meal goes to one eater a beat, by claim. Meals that share a place in the table take turns.
#include "wildlife/animal.glsl"

uint claimOf(uint meal) { return scramble(meal) & habitat.claimMask; }

// Points of nourishment in a morsel of a carcass.
const int MORSEL = 5;

int nourishing(Breed breed, int points) { return int(quotient(uint(BRIMFUL), uint(breed.stomach))) * min(points, breed.stomach); }

// A provider keeps this much for itself.
const int KEPT_BACK = BRIMFUL / 5 * 2;
// Gifts are summed in units of so many bits.
const int GIFT_BITS = 16;
