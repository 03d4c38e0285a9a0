// A unit on rubble is hit by the rock that lands on it now, and one that walks there may bring
// down the next. Writes wounds, and claims to the places of rocks. An invocation is a slot.
#include "base/invocation.glsl"
#include "combat/harm.glsl"
#include "rockfall/ledges.glsl"
#include "unit/boosts.glsl"

uniform Params { RockfallParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Rocks { Rock rocks[]; };
buffer RockClaims { uint rockClaims[]; };

const int ROCK_RADIUS = 700;
// A square that is walked on gets a rock in one of so many ticks, however crowded it is.
const uint TICKS_A_ROCK = 512u;

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0) return;
    Motion motion = motions[slot];
    if (!isRubble(motion.position)) return;
    Badge badge = badges[slot];
    Kind kind = statsOf(badge, slot);
    if (moverIn(kind.gauge) == BY_AIR || isBuilding(kind)) return;

    Rock rock = rocks[placeOfRock(motion.position)];
    ivec2 off = motion.position - rock.position;
    if (rock.lands == clock.tick && rock.lands != 0u && widest(off) < 1 << LEDGE_BITS && roughLength(off) < ROCK_RADIUS + kind.radius) {
        strike(NONE, slot, rollDamage(params.strength, kind.defence, randomOf(badge.id, FOR_ROCK_DAMAGE)), 0u);
    }
    ivec2 ahead = aheadOf(motion);
    if (motion.velocity == 0u || (randomOf(ledgeOf(ahead), FOR_ROCKFALL) & TICKS_A_ROCK - 1u) != 0u || !isRubble(ahead)) return;
    uint place = placeOfRock(ahead), last = rocks[place].lands;
    if (last == 0u || clock.tick > last + ROCK_REST) atomicMax(rockClaims[place], ticketOf(slot));
}
