// Lays a unit's own timed effects over its row of stats. A boost of zeros changes nothing.
#include "base/arithmetic.glsl"
#include "unit/records.glsl"

int boostedHealth(int health, Boost boost) { return clamp(health + boost.health, health + 3 >> 2, MOST_POINTS); }

// A unit keeps a quarter of its health, and some strength if it has any; one with none gains none.
Kind boosted(Kind kind, Boost boost) {
    ivec2 tempo = unpackPair(boost.tempo);
    kind.health = boostedHealth(kind.health, boost);
    kind.strength = kind.strength == 0u ? 0u : uint(clamp(int(kind.strength) + boost.strength, 1, MOST_POINTS));
    kind.defence = uint(clamp(int(kind.defence) + boost.defence, 0, MOST_POINTS));
    kind.speed += shrink(kind.speed * tempo.x, TEMPO_BITS);
    kind.blowWait = clamp(kind.blowWait + shrink(kind.blowWait * tempo.y, TEMPO_BITS), 1, 0x7FFF);
    kind.blowDelay = min(kind.blowDelay + shrink(kind.blowDelay * tempo.y, TEMPO_BITS), kind.blowWait);
    return kind;
}
