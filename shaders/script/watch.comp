// Counts the units that pass each of a few watches. Reads where each unit stood when the grid was
// built and where it stands now, its fight and its course; adds to the readings that Go is sent.
// An invocation is a body.
#include "base/invocation.glsl"
#include "grid/query.glsl"
#include "order/duty.glsl"
#include "script/zone.glsl"

uniform Params { WatchParams params; };
readonly buffer Watches { Watch watches[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Courses { Course courses[]; };
buffer Readings { Reading readings[]; };

shared uint passed[WATCHES_AT_ONCE];
shared uint members[WATCHES_AT_ONCE];
shared uint present[WATCHES_AT_ONCE];

const int DAWDLE_BITS = 3; // a unit below an eighth of its speed is only being jostled

// What the tests ask about a unit.
struct Subject {
    Badge badge;
    uint group;
};

Subject subjectOf(uint slot) { return Subject(badges[slot], duties[slot].group); }

bool belongs(Subject subject, uvec2 party) {
    if (party.x == PARTY_NATIONS) return among(nationOf(subject.badge), party.y);
    return party.y == (party.x == PARTY_ARMY ? armyOf(subject.badge) : subject.group);
}

void observe(uint index) {
    uint slot = bodySlots[index];
    Fighter fighter = fighters[slot];
    Motion motion = motions[slot];
    // A blow counts even if either of the two died of this tick's.
    bool strikes = phaseOf(fighter) == ATTACKING && !isShooting(fighter);
    Subject unit = subjectOf(slot), foe = subjectOf(strikes ? targetOf(fighter) : slot);
    Kind kind = statsOf(unit.badge);
    bool walker = !isBuilding(kind), steady = walker && lives[slot] > 0 && !isRouting(fighter);
    bool placed = (courses[slot].flags & (ARRIVED | SETTLED)) != 0u;
    bool astir = phaseOf(fighter) != SEARCHING || roughLength(unpackPair(motion.velocity)) > kind.speed >> DAWDLE_BITS;
    ivec2 start = bodies[index].position;

    for (uint i = 0u; i < params.count; i++) {
        Watch watch = watches[params.first + i];
        bool ours = belongs(unit, watch.who), passes = ours && steady;
        if (watch.test == IN_CONTACT) passes = strikes && (ours && belongs(foe, watch.whom) || belongs(unit, watch.whom) && belongs(foe, watch.who));
        if (watch.test == CROSSING) passes = ours && walker;
        if (watch.test == ENROLLED) passes = ours && lives[slot] > 0;
        if (watch.test == IN_PLACE) passes = passes && placed;
        if (watch.test == ASTIR) passes = passes && astir;
        if (passes && watch.corners > 0u) passes = touchesZone(watch, watch.test == CROSSING ? start : motion.position, motion.position);
        if (ours && steady && watch.test == IN_PLACE) atomicAdd(members[i], 1u);
        if (!passes) continue;
        atomicAdd(passed[i], 1u);
        atomicOr(present[i], 1u << nationOf(unit.badge));
    }
}

void main() {
    uint i = lane();
    if (i < WATCHES_AT_ONCE) passed[i] = members[i] = present[i] = 0u;
    meet();
    if (invocation() < bodyCount()) observe(invocation());
    meet();
    if (i >= params.count) return;
    uint reading = watches[params.first + i].reading;
    if (workgroup() == 0u) atomicOr(readings[reading].taken, 1u);
    if (members[i] > 0u) atomicAdd(readings[reading].members, members[i]);
    if (passed[i] == 0u) return;
    atomicAdd(readings[reading].passed, passed[i]);
    atomicOr(readings[reading].nations, present[i]);
}
