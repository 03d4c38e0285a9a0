// Books the harm of a tick, for the nations' scores. Reads wounds and lives; writes accounts. An invocation is a slot, as a victim.
#include "base/invocation.glsl"
#include "combat/wounds.glsl"
#include "economy/account.glsl"
#include "economy/crew.glsl"

readonly buffer Lives { int lives[]; };

const uint DEALT = 0u, TAKEN = 4u;

void bookHarm(Badge whose, uint word, uint share) {
    uint weighed = share * craftOf(whose).level;
    book(nationOf(whose), word, weighed & (1u << LOW_HARM_BITS) - 1u);
    book(nationOf(whose), word + 1u, weighed >> LOW_HARM_BITS);
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    Wounds taken = wounds[slot];
    int harm = min(damageOf(taken), lives[slot]);
    if (harm <= 0) return;
    Badge victim = badges[slot];
    Kind kind = statsOf(victim);
    uint share = highProduct(uint(min(harm, kind.health)) << 30 - findMSB(kind.health), craftOf(victim).perHealth);
    uint word = HARM + 2u * uint(isBuilding(kind));
    bookHarm(victim, word + TAKEN, share);
    if (taken.striker == 0u) return;
    Badge striker = badges[holderOf(taken.striker)];
    if (among(nationOf(victim), enemiesOf(striker))) bookHarm(striker, word + DEALT, share);
}
