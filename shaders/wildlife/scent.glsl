// What an animal's neighbours read of it. It is a Body of the wildlife's own grid, with other meanings for the bits.
#include "grid/records.glsl"
#include "wildlife/records.glsl"

// In its gait, above its slot.
const int BULK_SHIFT = 22;      // 3 bits: its radius, in quarters of a metre
const int LOUDNESS_SHIFT = 25;  // 4 bits
const int SHOWINESS_SHIFT = 29; // 3 bits

// In its traits, above its species and its home.
const uint SEEMS_DEAD = 0x400000u;
const uint SEEMS_FEMALE = 0x800000u;
const uint SEEMS_YOUNG = 0x1000000u;
const uint SEEMS_FERTILE = 0x2000000u;
const uint SEEMS_SHELTERED = 0x4000000u;
const uint SEEMS_SLAIN = 0x8000000u;
const uint SEEMS_HUNTING = 0x10000000u;
const uint SEEMS_BEATEN = 0x20000000u; // it flees, or sleeps
const int CRY_SHIFT = 30;

uint slotOf(Body body) { return body.gait & ANIMAL_MASK; }

uint speciesOf(Body body) { return body.traits & 15u; }

uint homeOf(Body body) { return body.traits >> 4 & (1u << HOME_BITS) - 1u; }

int bulkOf(Body body) { return int(body.gait >> BULK_SHIFT & 7u) * 250; }

bool seems(Body body, uint traits) { return (body.traits & traits) != 0u; }
