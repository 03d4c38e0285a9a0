// Notes a unit's velocity, by which a charge is judged. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "morale/records.glsl"
#include "unit/clock.glsl"
#include "unit/records.glsl"

uniform Params { PaceParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
writeonly buffer Paces { uint paces[]; };

void main() {
    uint slot = slotInTurn(invocation(), params.turn, PACE_PERIOD);
    if (slot < clock.slots) paces[2u * slot + params.note] = lives[slot] > 0 ? motions[slot].velocity : 0u;
}
