// Lists the units that spells have dosed in this tick, those with an effect that is due, and the dead
// that still have any. An invocation is a slot.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "skill/records.glsl"
#include "unit/clock.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Doses { Dose doses[]; };
readonly buffer Auras { Aura auras[]; };
writeonly buffer Ailing { uint ailing[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots) return;
    uint due = auras[slot].due;
    if (doses[slot].words != 0u || due != 0u && (due <= clock.tick || lives[slot] <= 0)) ailing[placeOnRoll()] = slot;
}
