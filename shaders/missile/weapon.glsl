// Reads a shooter's stats, and says how far it reaches.
#include "base/arithmetic.glsl"
#include "missile/records.glsl"

uniform Limits { Arsenal arsenal; };
readonly buffer Weapons { Weapon weapons[]; };

// The purposes of random numbers, after FOR_MISSILES.
const uint TO_REVIEW = 0u;
const uint TO_SPREAD = 1u;
const uint TO_ERR = 2u;
const uint TO_NAME = 3u;
const uint TO_HURT = 4u;
const uint TO_IGNITE = 5u;
const uint TO_SCATTER = 6u;
const uint TO_RATION = 7u;

// A metre's drop to the target carries a missile about a metre farther.
int rangeAfter(int range, int drop) { return range + clamp(drop, -(range >> 1), range >> 1); }

// For a place less than once round the ring past its end.
uint wrappedPlace(uint place) { return place >= arsenal.places ? place - arsenal.places : place; }

// A share, in 65,536ths, of an amount. The result is capped above any unit's health.
uint scaledBy(uint amount, uint share) {
    uint high, low;
    umulExtended(amount, share, high, low);
    return min(high, 0x4000u) << 16 | low >> 16;
}
