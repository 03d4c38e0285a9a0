// Lists the slots that are in use, since a species has room for far more than it mostly has. Reads lives;
// writes a list whose order varies from run to run. An invocation is a slot.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "wildlife/animal.glsl"

readonly buffer Lives { int lives[]; };
writeonly buffer Herd { uint herd[]; };

void main() {
    uint slot = invocation();
    if (slot < habitat.slots && lives[slot] != VACANT) herd[placeOnRoll()] = slot;
}
