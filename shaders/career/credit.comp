// Fires the triggers that pass between two units, on a hit and on a kill, and credits a poison's kills.
// Reads lives and wounds; writes earnings, spoils, culprits, the armies' kills, and the marks of
// the slots that advance.comp is to visit. An invocation is a run of slots, as the victims.
#include "base/invocation.glsl"
#include "career/earn.glsl"
#include "career/triggers.glsl"
#include "combat/records.glsl"
#include "report/records.glsl"
#include "unit/unit.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer AllWounds { Wounds wounds[]; };
buffer AllSpoils { Spoils spoils[]; };
buffer Culprits { Culprit culprits[]; };
buffer Tallies { Tally tallies[]; };

void reward(uint slot, RowTrigger trigger, Badge victim) {
    Reward earned = rewards[trigger.reward + trigger.byVictim * rungs[victim.row].victimClass];
    uint whole = quotient(victim.experience, CERTAINTY), rest = victim.experience - whole * CERTAINTY;
    earned.experience += whole * trigger.takes + quotient(rest * trigger.takes, CERTAINTY);
    earn(slot, earned.experience);
    if (params.spoils == 0u) return;
    atomicAdd(spoils[slot].health.x, earned.health & 0xFFFFu);
    atomicAdd(spoils[slot].health.y, earned.health >> 16);
    atomicAdd(spoils[slot].levels, trigger.levels);
    atomicOr(spoils[slot].given, trigger.gives);
}

// Returns the slot of the one who poisoned a unit that has wasted away, if that still has it.
uint creditCulprit(uint slot, Badge victim) {
    Kind kind = statsOf(victim);
    if ((rungs[victim.row].given & params.inflicted) == 0u || kind.heal >= 0) return NONE;
    Culprit culprit = culprits[slot];
    if (culprit.victim != victim.id + 1u) return NONE;
    if (!isBuilding(kind)) atomicAdd(tallies[culprit.marks >> ARMY_SHIFT].kills, 1u);
    return badges[culprit.slot].id == culprit.id ? culprit.slot : NONE;
}

void settle(uint slot) {
    Badge victim = badges[slot];
    Wounds taken = wounds[slot];
    bool killed = lives[slot] == 0;
    if (killed) makeDue(slot);
    uint striker = taken.striker != 0u ? holderOf(taken.striker) : killed ? creditCulprit(slot, victim) : NONE;

    uint marks = taken.marks & ~IGNITED, inflicted = 0u;
    Culprit culprit = Culprit(0u, 0u, 0u, 0u);
    if (striker != NONE) {
        Badge badge = badges[striker];
        Rung rung = rungs[badge.row];
        bool hostile = among(nationOf(victim), enemiesOf(badge));
        if (hostile) culprit = Culprit(striker, badge.id, badge.marks, victim.id + 1u);
        for (uint i = 0u; i < rung.triggers; i++) {
            RowTrigger trigger = rowTriggers[rung.firstTrigger + i];
            bool met = trigger.event == ON_KILL ? killed : (marks & trigger.mark) != 0u;
            marks &= ~trigger.mark;
            if (!met || !comesUp(trigger, victim.id)) continue;
            inflicted |= trigger.inflicts;
            if (hostile) reward(striker, trigger, victim);
        }
    }
    while (marks != 0u) {
        RowTrigger trigger = rowTriggers[takeLowest(marks) - 1u];
        if (comesUp(trigger, victim.id)) inflicted |= trigger.inflicts;
    }

    inflicted &= rungs[victim.row].reach;
    if (inflicted == 0u) return;
    atomicOr(spoils[slot].given, inflicted);
    if (culprit.victim != 0u) culprits[slot] = culprit;
}

void main() {
    // Deaths are few, so a cheap loop finds them.
    uint victims = 0u, turn = 0u;
    do {
        uint slot = slotInTurn(invocation(), turn, params.run);
        int life = lives[min(slot, clock.slots - 1u)];
        victims |= uint(slot < clock.slots && (life == 0 || life > 0 && params.run == 1u)) << turn;
    } while (++turn < params.run);
    while (victims != 0u) settle(slotInTurn(invocation(), takeLowest(victims), params.run));
}
