// Takes a shooter through its shot, on the clocks of melee: it halts, turns, draws and lets go. Reads aims
// and orders; writes its fighter, the places that it wants in the pool, and the list of those that let go.
// An invocation is a slot.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "building/outline.glsl"
#include "combat/attackers.glsl"
#include "missile/weapon.glsl"
#include "order/duty.glsl"
#include "unit/boosts.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Courses { Course courses[]; };
readonly buffer ShooterAims { Aim shooterAims[]; };
readonly buffer Fighters { Fighter fighters[]; };
writeonly buffer NextFighters { Fighter nextFighters[]; };
writeonly buffer Counts { uint counts[]; };
writeonly buffer MissileList { uint missileList[]; };

const int FACING = 14189; // the cosine of 30 degrees

bool faces(Motion motion, ivec2 point) {
    return point == motion.position || component(directionOf(point - motion.position), frontOf(motion)) >= FACING;
}

Fighter shoot(uint slot, Badge badge, Fighter fighter, Aim aim) {
    Kind kind = statsOf(badge, slot);
    // Melee has counted this tick off already, unless it left the fighter alone.
    int wait = max(unpackPair(fighter.clocks).x - int(isShooting(fighter)), 0), release = kind.blowWait - kind.blowDelay;
    bool drawn = (fighter.state & SWINGING) != 0u || !isShooting(fighter) && wait >= max(release, 1);
    // It faces a dead target until its turn to pick another, or it would take a step between every two.
    bool alive = lives[aim.target] > 0 && badges[aim.target].id == aim.targetID;
    if (wait == 0 && !drawn && alive && (isBuilding(kind) || faces(motions[slot], motions[aim.target].position))) {
        wait = kind.blowWait;
        drawn = true;
    }
    if (drawn && !alive) wait = max(wait, release + 1);
    // Its times may have changed since it began to draw.
    if (drawn && wait <= release) {
        counts[slot] = 1u + weapons[statsRowOf(badge)].fragments;
        missileList[placeOnRoll()] = slot;
        drawn = false;
    }
    return Fighter(aim.target | ATTACKING << PHASE_SHIFT | SHOOTING | (drawn ? SWINGING : 0u), aim.targetID, uint(wait), FAR);
}

// A shot that was drawn and not loosed costs no wait.
Fighter standDown(Fighter fighter) {
    return Fighter(fighter.state & ROUTING, 0u, (fighter.state & SWINGING) != 0u ? 0u : fighter.clocks & 0xFFFFu, 0);
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    Badge badge = badges[slot];
    Fighter fighter = fighters[slot];
    Aim aim = shooterAims[slot];
    Course course = courses[slot];
    bool alive = lives[slot] > 0;
    uint action = groups[duties[slot].group].action, phase = phaseOf(fighter);
    bool aims = aim.taken != 0u && aim.ownerID == badge.id && alive && !isRouting(fighter);
    aims = aims && weapons[statsRowOf(badge)].range > 0 && (action == CHASE || heedsEnemies(action, course));

    // Melee sends every chaser after its quarry. One that has it in range is called back.
    bool byHand = !isShooting(fighter) && phase != SEARCHING;
    bool recalled = aims && byHand && action == CHASE && phase == APPROACHING && targetOf(fighter) == aim.target;
    if (recalled) atomicAdd(attackers[aim.target], 0u - weightOf(fighter));
    if (aims && (!byHand || recalled)) fighter = shoot(slot, badge, fighter, aim);
    else if (isShooting(fighter) && (fighter.state & CASTING) == 0u) fighter = standDown(fighter);
    nextFighters[slot] = fighter;
}
