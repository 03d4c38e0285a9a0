// Reads the harm that a unit has taken in this tick.
#include "combat/records.glsl"

readonly buffer AllWounds { Wounds wounds[]; };

// Capped above any unit's health.
int damageOf(Wounds taken) {
    uint high = taken.high + (taken.low >> 16);
    return int(min(high, 0x4000u) << 16 | taken.low & 0xFFFFu);
}
