// Lists the units that are in sight: from the front of the list those to be posed, and from its back
// the specks. Lists too those who are near enough for scout.comp. Reads lives and positions. An invocation is a slot.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "draw/look.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
writeonly buffer InSight { uint sighted[]; };
buffer Commands { Command commands[]; };
buffer NearRoll { Roll nearRoll[]; };
writeonly buffer Nearby { uint nearby[]; };

#ifdef PARTICLE_REACH
// It goes by the bounds of all units' particles: how far one flies, and from how many focal lengths it shows.
void listForScout(uint slot, vec3 seen) {
    if (!inSight(seen, PARTICLE_REACH) || seen.z - PARTICLE_REACH > PARTICLE_SIGHT * view.focal) return;
    uint place = atomicAdd(nearRoll[0].count, 1u);
    nearby[place] = slot;
    if (!startsGroup(place)) return;
    atomicMax(nearRoll[0].groups.x, groupsUpTo(place).x);
    atomicMax(nearRoll[0].groups.y, groupsUpTo(place).y);
}
#else
void listForScout(uint slot, vec3 seen) {}
#endif

void main() {
    uint slot = invocation();
    if (slot >= view.slots || lives[slot] == VACANT) return;
    Badge badge = badges[slot];
    Look look = looks[typeOf(badge)];
#ifdef ANIMALS
    // A flier that is out of sight may cast a shadow that is not.
    Guise guise = guises[slot];
    vec3 foot = footOf(motions[slot].position), up = vec3(0.0, 0.0, guise.lift), seen = seenFromEye(foot + up);
    if (guise.manner == UNHATCHED || !inSight(seen, look.reach) && !inSight(seenFromEye(foot + shadowOf(up)), look.reach)) return;
    look = resized(look, guise);
#else
    vec3 seen = seenFromEye(footOf(motions[slot].position));
    listForScout(slot, seen);
    if (!inSight(seen, look.reach)) return;
#endif
    bool speck = pixelsOf(look, badge, seen) < float(SPECK_PIXELS);
    sighted[speck ? view.slots - 1u - atomicAdd(commands[SPECKS].count, 1u) : placeOnRoll()] = slot;
}
