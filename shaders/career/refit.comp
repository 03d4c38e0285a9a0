// Keeps each unit's share of its greatest health when a nation's technologies change that.
// Reads the rows' former healths; writes lives. An invocation is a slot.
#include "base/invocation.glsl"
#include "career/share.glsl"
#include "unit/boosts.glsl"
#include "unit/clock.glsl"

readonly buffer FormerHealths { int formerHealths[]; };
buffer Lives { int lives[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    lives[slot] = keepingShare(lives[slot], boostedHealth(formerHealths[statsRowOf(badge)], boostOf(slot)), statsOf(badge, slot).health);
}
