// A unit's stats under its effects, which cost nothing where there are no skills.
#include "unit/boosts.glsl"

Kind presentStatsOf(Badge badge, uint slot) {
#if defined(NO_MAGIC) || defined(ANIMALS)
    return statsOf(badge);
#else
    return statsOf(badge, slot);
#endif
}
