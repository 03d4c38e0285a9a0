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

// What it reads of its own unit.
struct Self {
    uint slot;
    bool alive;
    Badge badge;
    ivec2 position;
    Course course;
    uint group;
    uint choice;
};

// The living enemy that it is after this tick, or NONE.
uint chooseTarget(Self me, Kind kind, uint action, Fighter fighter, bool casting) {
    uint quarry = quarryOf(me.group);
    if (!me.alive || kind.strength == 0u || isRouting(fighter) || isDisarmed(me.course)) return NONE;
    if (quarry != NONE) return among(nationOf(badges[quarry]), enemiesOf(me.badge)) && !casting ? quarry : NONE;
    if (!heedsEnemies(action, me.course)) return NONE;
    // Claims are wiped every tick, so an old choice never matches.
    if ((claims[me.choice] & WITHIN_REACH - 1u) == ticketOf(me.slot)) return me.choice;
    uint held = targetOf(fighter);
    if (phaseOf(fighter) == APPROACHING && (claims[held] & OUSTING) != 0u) return NONE;
    return phaseOf(fighter) != SEARCHING && lives[held] > 0 && badges[held].id == fighter.targetID ? held : NONE;
}

Fighter fight(Self me, Kind kind, Fighter fighter, Kind theirs, Motion there, bool ordered) {
    uint target = targetOf(fighter);
    bool walledOff = ordered && (me.course.flags & UNSEEN) != 0u;
#ifdef WITH_BUILDINGS
    int gap = gapTo(me.position, there, theirs) - kind.radius;
    // A building blocks whole cells, which may keep a unit out of reach of its outline.
    bool atWall = isBuilding(theirs) && (me.course.flags & AT_WALL) != 0u;
#else
    int gap = rayOf(there.position - me.position).span - theirs.radius - kind.radius;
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
    if (lands) strikers[placeOnRoll()] = me.slot;

    bool nearer = gap < fighter.nearest - (kind.speed >> (VELOCITY_BITS + 1));
    clocks.y = attacking || nearer || ordered || swinging ? 0 : clocks.y + 1;
    if (clocks.y > kind.patience) return Fighter(target | SHUNNING, 0u, packPair(ivec2(clocks.x, 0)), 0);
    uint state = target | (attacking ? ATTACKING : APPROACHING) << PHASE_SHIFT | (swinging ? SWINGING : 0u);
    return Fighter(state, fighter.targetID, packPair(clocks), attacking ? FAR : nearer ? gap : fighter.nearest);
}

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    Self me = Self(slot, lives[slot] > 0, badges[slot], motions[slot].position, courses[slot], duties[slot].group, choices[slot]);
    Fighter fighter = fighters[slot];
    Kind kind = statsOf(me.badge, slot);
    // A shooter goes on with that until it wins a target for its hands.
    Fighter shooter = fighter;
    if (isShooting(shooter)) fighter = Fighter(0u, 0u, shooter.clocks & 0xFFFFu, 0);
    uint action = groups[me.group].action, weight = weightOf(fighter);
    uint held = phaseOf(fighter) == SEARCHING ? NONE : targetOf(fighter);
    uint target = chooseTarget(me, kind, action, fighter, (shooter.state & CASTING) != 0u), faced = target == NONE ? slot : target;
    Badge foe = badges[faced];
    Motion there = motions[faced];

    ivec2 clocks = unpackPair(fighter.clocks);
    clocks.x = max(clocks.x - 1, 0);
    if (target == held) {
        // It shuns a target for as long as it was patient with it.
        if ((fighter.state & SHUNNING) != 0u && ++clocks.y > kind.patience) fighter.state = 0u;
        fighter.clocks = packPair(clocks);
    } else {
        uint wait = uint(clocks.x);
        fighter = target == NONE ? Fighter(0u, 0u, wait, 0) : Fighter(target | APPROACHING << PHASE_SHIFT, foe.id, wait, FAR);
    }
    if (target != NONE) fighter = fight(me, kind, fighter, statsOf(foe), there, action == CHASE);
    if (isShooting(shooter) && target == NONE && me.alive) fighter = shooter;
    nextFighters[slot] = fighter;

    if (target == held && weightOf(fighter) == weight) return;
    if (held != NONE) atomicAdd(attackers[held], 0u - weight);
    if (target != NONE) atomicAdd(attackers[target], weightOf(fighter));
}
