// Settles a tick's blows, all at once: a unit heals or dies, and the dead sink and leave their
// slots. Reads wounds; writes lives and the armies' totals. An invocation is a slot.
#include "base/invocation.glsl"
#include "combat/wounds.glsl"
#include "report/records.glsl"
#include "unit/boosts.glsl"
#include "unit/clock.glsl"

readonly buffer Fighters { Fighter fighters[]; };
buffer Lives { int lives[]; };
buffer Tallies { Tally tallies[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    int life = lives[slot], before = life;
    if (life == VACANT) return;
    Badge badge = badges[slot];
    Wounds taken = wounds[slot];
    Kind kind = statsOf(badge, slot);
    if (life <= 0) {
        // Never in the tick of its death, so its attackers let go before the slot is used again.
        lives[slot] = 1 - life >= kind.deadTime ? VACANT : life - 1;
        return;
    }

    life -= damageOf(taken);
    int heal = kind.heal + int(clock.ofSecond < kind.extraHeals);
    if (life > 0) life = min(life + (isBuilding(kind) ? min(heal, 0) : heal), kind.health);
    if (life != before) lives[slot] = max(life, 0);
    if (life > 0) return;
    atomicAdd(tallies[armyOf(badge)].dead, 1u);
    if (isRouting(fighters[slot])) atomicAdd(tallies[armyOf(badge)].routed, 0u - 1u);
    if (taken.striker != 0u && !isBuilding(kind)) atomicAdd(tallies[armyOf(badges[holderOf(taken.striker)])].kills, 1u);
}
