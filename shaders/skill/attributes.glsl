// What changes of might, agility and intellect do to a unit. The rules do the same for its own.
#include "base/arithmetic.glsl"
#include "skill/records.glsl"
#include "unit/records.glsl"

const int MOST_ATTRIBUTE = 1000000;
const int UNITY = 1000;

// An attribute times what each point of it gives, rounded towards zero.
int worthOf(int points, int each) {
    uint size = uint(min(abs(points), MOST_ATTRIBUTE)), whole = quotient(size, uint(UNITY));
    return sign(points) * int(whole * uint(each) + quotient((size - whole * uint(UNITY)) * uint(each), uint(UNITY)));
}

// In thousandths.
uint tempoOf(int agility, int each) { return uint(clamp(UNITY + worthOf(agility, each), UNITY >> 2, UNITY << 2)); }

// By how much one tempo is above another, as a Boost has it. Effects at most double a speed, and at most quarter it.
int excessOf(uint tempo, uint over) {
    return clamp(int(quotient(tempo << TEMPO_BITS, over)), 1 << TEMPO_BITS - 2, 2 << TEMPO_BITS) - (1 << TEMPO_BITS);
}

struct Changes {
    int might;
    int agility;
    int intellect;
    int strength;
    int defence;
};

Boost boostFrom(Changes changes, Talent talent) {
    int agility = talent.agility + changes.agility;
    int speed = excessOf(tempoOf(agility, talent.speedPerAgility), tempoOf(talent.agility, talent.speedPerAgility));
    int rate = excessOf(tempoOf(agility, talent.ratePerAgility), tempoOf(talent.agility, talent.ratePerAgility));
    int wait = int(quotient(1u << 2 * TEMPO_BITS, uint(rate + (1 << TEMPO_BITS)))) - (1 << TEMPO_BITS);
    int defence = min(changes.defence + worthOf(changes.might, talent.defencePerMight), MOST_POINTS);
    return Boost(worthOf(changes.might, talent.healthPerMight), changes.strength, defence, packPair(ivec2(speed, wait)));
}
