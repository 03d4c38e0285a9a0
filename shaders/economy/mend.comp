// Does Go's work on buildings: it founds, raises, repairs and fells them, and gives them experience.
// Writes their lives, burdens and earnings, and the armies' totals. An invocation is a work, each on another building.
#include "base/invocation.glsl"
#include "career/earn.glsl"
#include "economy/crew.glsl"
#include "field/records.glsl"
#include "report/records.glsl"

uniform Params { ListParams params; };
readonly buffer Works { Work works[]; };
buffer Lives { int lives[]; };
buffer Burdens { Burden burdens[]; };
writeonly buffer Chores { Chore chores[]; };
buffer Tallies { Tally tallies[]; };

void main() {
    if (invocation() >= params.count) return;
    Work work = works[invocation()];
    uint slot = work.slot;
    if (lives[slot] <= 0) return;
    Badge badge = badges[slot];
    if (!owns(badge, burdens[slot])) chores[slot] = Chore(NONE, NONE, 0u, craftOf(badge).level);
    burdens[slot] = Burden(badge.id + 1u, work.unbuilt, SCAFFOLD, 0u);
    int before = work.kind == FOUND_SITE ? 0 : lives[slot];
    lives[slot] = work.kind == FELL ? 0 : clamp(before + work.health, 1, statsOf(badge).health);
    if (work.kind == FELL) atomicAdd(tallies[armyOf(badge)].dead, 1u);
    else earn(slot, work.experience);
}
