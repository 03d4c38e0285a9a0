// Lists the units that are in sight: from the front of the list those to be posed, and from its back
// the specks. Reads lives and positions. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/look.glsl"
#include "base/roll.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
writeonly buffer InSight { uint sighted[]; };
buffer Commands { Command commands[]; };

void main() {
    uint slot = invocation();
    if (slot >= view.slots || lives[slot] == VACANT) return;
    Badge badge = badges[slot];
    Look look = looks[typeOf(badge)];
    vec3 seen = seenFromEye(footOf(motions[slot].position));
    if (!inSight(seen, look.reach)) return;
    bool speck = pixelsOf(look, badge, seen) < float(SPECK_PIXELS);
    sighted[speck ? view.slots - 1u - atomicAdd(commands[SPECKS].count, 1u) : placeOnRoll()] = slot;
}
