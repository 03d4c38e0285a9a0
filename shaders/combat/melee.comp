// Takes a unit through the phases of melee: it wins or is given a target, approaches, strikes and
// lets go. Reads fighters, claims and positions; writes the next fighters, counts of attackers and
// a list of those whose blows land. An invocation is a slot.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "building/outline.glsl"
#include "building/records.glsl"
#include "combat/attackers.glsl"
#include "combat/records.glsl"
#include "order/quarry.glsl"
#include "unit/boosts.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Courses { Course courses[]; };
readonly buffer Choices { uint choices[]; };
readonly buffer Claims { uint claims[]; };
readonly buffer Fighters { Fighter fighters[]; };
writeonly buffer NextFighters { Fighter nextFighters[]; };
writeonly buffer Strikers { uint strikers[]; };

// The living enemy that it is after this tick, or NONE.
uint chooseTarget(uint slot, Badge badge, Fighter fighter, uint group, bool casting) {
    if (lives[slot] <= 0 || statsOf(badge).strength == 0u || isRouting(fighter) || isDisarmed(courses[slot])) return NONE;
    uint quarry = quarryOf(group);
    if (quarry != NONE) return among(nationOf(badges[quarry]), enemiesOf(badge)) && !casting ? quarry : NONE;
    if (!heedsEnemies(groups[group].action, courses[slot])) return NONE;
    // Claims are wiped every tick, so an old choice never matches.
    uint choice = choices[slot];
    if ((claims[choice] & WITHIN_REACH - 1u) == ticketOf(slot)) return choice;
    uint held = targetOf(fighter);
    if (phaseOf(fighter) == APPROACHING && (claims[held] & OUSTING) != 0u) return NONE;
    return phaseOf(fighter) != SEARCHING && lives[held] > 0 && badges[held].id == fighter.targetID ? held : NONE;
}

Fighter fight(uint slot, Badge badge, Fighter fighter, bool ordered) {
    Kind kind = statsOf(badge, slot);
    uint target = targetOf(fighter);
    Kind theirs = statsOf(badges[target]);
    bool walledOff = ordered && (courses[slot].flags & UNSEEN) != 0u;
#ifdef WITH_BUILDINGS
    int gap = gapTo(motions[slot].position, motions[target], theirs) - kind.radius;
    // A building blocks whole cells, which may keep a unit out of reach of its outline.
    bool atWall = isBuilding(theirs) && (courses[slot].flags & AT_WALL) != 0u;
#else
    int gap = rayOf(motions[target].position - motions[slot].position).span - theirs.radius - kind.radius;
    const bool atWall = false;
#endif
    bool attacking = (gap <= (phaseOf(fighter) == ATTACKING ? kind.outerReach : kind.innerReach) || atWall) && !walledOff;
    bool swinging = (fighter.state & SWINGING) != 0u;
    ivec2 clocks = unpackPair(fighter.clocks);

    // A blow that has begun lands even if its target has stepped back, or no runner would ever be hit.
    bool lands = swinging && clocks.x <= kind.blowWait - kind.blowDelay;
    swinging = swinging && !lands;
    if (attacking && clocks.x == 0) {
        clocks.x = kind.blowWait;
        swinging = kind.blowDelay > 0;
        lands = lands || !swinging;
    }
    if (lands) strikers[placeOnRoll()] = slot;

    bool nearer = gap < fighter.nearest - (kind.speed >> (VELOCITY_BITS + 1));
    clocks.y = attacking || nearer || ordered || swinging ? 0 : clocks.y + 1;
    if (clocks.y > kind.patience) return Fighter(target | SHUNNING, 0u, packPair(ivec2(clocks.x, 0)), 0);
    uint state = target | (attacking ? ATTACKING : APPROACHING) << PHASE_SHIFT | (swinging ? SWINGING : 0u);
    return Fighter(state, fighter.targetID, packPair(clocks), attacking ? FAR : nearer ? gap : fighter.nearest);
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    Badge badge = badges[slot];
    Fighter fighter = fighters[slot];
    // A shooter goes on with that until it wins a target for its hands.
    Fighter shooter = fighter;
    if (isShooting(shooter)) fighter = Fighter(0u, 0u, shooter.clocks & 0xFFFFu, 0);
    uint group = duties[slot].group, weight = weightOf(fighter);
    uint held = phaseOf(fighter) == SEARCHING ? NONE : targetOf(fighter);
    uint target = chooseTarget(slot, badge, fighter, group, (shooter.state & CASTING) != 0u);

    ivec2 clocks = unpackPair(fighter.clocks);
    clocks.x = max(clocks.x - 1, 0);
    if (target == held) {
        // It shuns a target for as long as it was patient with it.
        if ((fighter.state & SHUNNING) != 0u && ++clocks.y > statsOf(badge).patience) fighter.state = 0u;
        fighter.clocks = packPair(clocks);
    } else {
        uint wait = uint(clocks.x);
        fighter = target == NONE ? Fighter(0u, 0u, wait, 0) : Fighter(target | APPROACHING << PHASE_SHIFT, badges[target].id, wait, FAR);
    }
    if (target != NONE) fighter = fight(slot, badge, fighter, groups[group].action == CHASE);
    if (isShooting(shooter) && target == NONE && lives[slot] > 0) fighter = shooter;
    nextFighters[slot] = fighter;

    if (target == held && weightOf(fighter) == weight) return;
    if (held != NONE) atomicAdd(attackers[held], 0u - weight);
    if (target != NONE) atomicAdd(attackers[target], weightOf(fighter));
}
