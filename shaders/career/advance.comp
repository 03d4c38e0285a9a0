// Gives a unit what it has earned, fires the triggers that concern it alone, runs its timers, and
// moves it to the row of its level and technologies. Reads wounds; writes its own badge, life and
// career. An invocation is a run of slots, of which it visits those that are due.
#include "base/invocation.glsl"
#include "career/share.glsl"
#include "career/triggers.glsl"
#include "combat/records.glsl"
#include "unit/boostof.glsl"

readonly buffer Kinds { Kind kinds[]; };
readonly buffer AllWounds { Wounds wounds[]; };
readonly buffer GivenTicks { uint givenTicks[]; };
buffer Badges { Badge badges[]; };
buffer Lives { int lives[]; };
buffer Earnings { uvec2 earnings[]; };
buffer AllSpoils { Spoils spoils[]; };
buffer Thresholds { uint thresholds[]; }; // the marks of the triggers whose thresholds a unit is still past
buffer GivenTimers { uvec4 givenTimers[]; };
buffer CareersDue { uint careersDue[]; };

struct Progress {
    uint id;
    uint experience;
    uint life;
    uint mended; // health that it is yet to be given
    uint levels;
    uint given;
    uint fired;
};

uint sumOf(uvec2 halves) { return min(halves.y + (halves.x >> 16), 0x4000u) << 16 | halves.x & 0xFFFFu; }

// No health is greater than the most experience.
uint cappedSum(uint a, uint b) { return min(a + b, MOST_EXPERIENCE); }

// Fires a row's triggers that wait on any of some events.
void fire(inout Progress unit, Rung rung, uint events) {
    for (uint i = 0u; i < rung.triggers; i++) {
        RowTrigger trigger = rowTriggers[rung.firstTrigger + i];
        if ((events >> trigger.event & 1u) == 0u) continue;
        if (trigger.event == ON_HEALTH || trigger.event == ON_EXPERIENCE) {
            bool past = trigger.event == ON_HEALTH ? unit.life < trigger.threshold : unit.experience >= trigger.threshold;
            bool again = (unit.fired & trigger.mark) != 0u;
            unit.fired = past ? unit.fired | trigger.mark : unit.fired & ~trigger.mark;
            if (!past || again) continue;
        }
        if (!comesUp(trigger, unit.id)) continue;
        if (trigger.repeats != 0u) unit.fired &= ~trigger.mark;
        Reward earned = rewards[trigger.reward];
        unit.experience = cappedSum(unit.experience, earned.experience);
        unit.mended = cappedSum(unit.mended, earned.health);
        unit.levels += trigger.levels;
        unit.given |= trigger.gives;
    }
}

// Counts a unit's timers down, starts those of the technologies just given, and returns a bit for each that runs.
uint runTimers(uint slot, Rung rung, uint given) {
    uvec4 timers = givenTimers[slot], next = uvec4(0u);
    uint running = 0u, reach = rung.reach;
    for (uint timer = 0u; reach != 0u; timer++) {
        uint technology = takeLowest(reach), shift = timer % 2u * 16u;
        uint left = (rung.given >> technology & 1u) != 0u ? timers[timer / 2u] >> shift & 0xFFFFu : 0u;
        left -= uint(left != 0u && left != FOR_LIFE);
        if ((given >> technology & 1u) != 0u) left = givenTicks[technology];
        next[timer / 2u] |= left << shift;
        running |= uint(left != 0u) << timer;
    }
    givenTimers[slot] = next;
    return running;
}

// Returns whether the unit may have passed another threshold, and so is due in the next tick too.
bool advance(uint slot) {
    const Spoils NO_SPOILS = Spoils(uvec2(0u), 0u, 0u);
    uint earned = sumOf(earnings[slot]), fired = thresholds[slot];
    Spoils won = NO_SPOILS;
    earnings[slot] = uvec2(0u);
    thresholds[slot] = 0u;
    if (params.spoils != 0u) {
        won = spoils[slot];
        spoils[slot] = NO_SPOILS;
    }
    int life = lives[slot];
    if (life <= 0) return false;

    Badge badge = badges[slot];
    Rung rung = rungs[badge.row];
    uint experience = cappedSum(badge.experience, earned);
    // Thresholds are shares of the row's health.
    int whole = boostedHealth(kinds[badge.row].health, boostOf(slot)), plain = life;
    if (whole != kinds[badge.row].health) plain = keepingShare(life, whole, kinds[badge.row].health);
    Progress unit = Progress(badge.id, experience, uint(plain), sumOf(won.health), won.levels, won.given, fired);
    Wounds taken = wounds[slot];
    fire(unit, rung, 1u << ON_HEALTH | 1u << ON_EXPERIENCE | uint((taken.low | taken.high) != 0u) << ON_HURT);

    uint levels = min(unit.levels, rung.levelsLeft);
    uint row = rung.plainRow + (levels << bitCount(rung.reach));
    if (levels != 0u) fire(unit, rungs[row + badge.row - rung.plainRow], 1u << ON_PROMOTION);
    if (rung.reach != 0u) row += runTimers(slot, rung, unit.given);

    int health = boostedHealth(kinds[row].health, boostOf(slot));
    if (row != badge.row) life = keepingShare(life, whole, health);
    lives[slot] = int(min(uint(life) + unit.mended, uint(health)));
    badges[slot] = Badge(badge.id, badge.marks, row, unit.experience);
    thresholds[slot] = unit.fired;
    return row != badge.row || unit.experience != experience;
}

void main() {
    uint first = slotInTurn(invocation(), 0u, params.run);
    if (first >= clock.slots) return;
    uint due = params.run == 1u ? 1u : careersDue[invocation()], again = 0u;
    while (due != 0u) {
        uint turn = takeLowest(due), slot = first + turn * TURN_BLOCK;
        if (slot < clock.slots && advance(slot)) again |= 1u << turn;
    }
    if (params.run != 1u) careersDue[invocation()] = again;
}
