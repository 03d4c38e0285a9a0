// Puts the living in the order of their cells. Reads their state and ranks; writes bodies, the
// slot of each, and the coarse grid. An invocation is a slot.
#include "base/invocation.glsl"
#include "grid/cells.glsl"
#include "ground/records.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Intents { Intent intents[]; };
readonly buffer Attackers { uint attackers[]; };
readonly buffer Starts { uint starts[]; };
readonly buffer Ranks { uint ranks[]; };
writeonly buffer Bodies { Body bodies[]; };
writeonly buffer BodySlots { uint bodySlots[]; };
buffer Occupants { uint occupants[]; };

// An idle unit gives way as if it had half its mass, and a braced one stands as if it had double.
const uint DOUBLING = 8u;
const uint IMMOVABLE = 255u;

uint heftInStance(Kind kind, Intent intent) {
    if (kind.speed == 0) return IMMOVABLE;
    return kind.heft + ((intent.heading & BRACED) != 0u ? 2u * DOUBLING : (intent.heading & IDLE) != 0u ? 0u : DOUBLING);
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    Motion motion = motions[slot];
    Intent intent = intents[slot];
    uint besetting = attackers[slot], rank = ranks[slot];
    Kind kind = statsOf(badge);
    Tier tier = tiers[kind.tier];
    uint index = starts[indexOf(tier, gridCellOf(tier, motion.position))] + rank;

    bool open = (besetting & (1u << STRIKERS_SHIFT) - 1u) < kind.maxAttackers;
    bool exposed = besetting >> STRIKERS_SHIFT < kind.maxAttackers;
    uint traits = uint(kind.radius) | heftInStance(kind, intent) << HEFT_SHIFT | nationOf(badge) << BODY_NATION_SHIFT;
    traits |= kind.gauge >> MOVER_SHIFT << BODY_MOVER_SHIFT;
    traits |= (open ? OPEN : 0u) | (exposed ? EXPOSED : 0u) | (isHeldUp(intent, motion) ? HELD_UP : 0u);

    bodies[index] = Body(motion.position, gaitOf(unpackPair(motion.velocity), unpackPair(intent.velocity)), traits);
    bodySlots[index] = slot;
    if (open && grid.atWar != 0u) atomicOr(occupants[coarseIndexOf(motion.position >> grid.coarseShift)], 1u << nationOf(badge));
}
