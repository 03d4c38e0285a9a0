// Offers a few motes for each unit that is under an effect, in the look of the latest. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/floor.glsl"
#include "draw/spray.glsl"
#include "skill/records.glsl"
#include "unit/unit.glsl"

readonly buffer Auras { Aura auras[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Regalias { Regalia regalias[]; };

const float USUAL_STATURE = 1.8; // metres

void main() {
    uint slot = invocation();
    if (slot >= params.count) return;
    uint effects = auras[slot].count;
    if ((effects & 0xFFFFu) == 0u || lives[slot] <= 0) return;
    uint index = regalias[effects >> 16].charm;
    if (index == NONE) return;
    Badge badge = badges[slot];
    Motion motion = motions[slot];
    vec3 lagged = metresASecond(ivec3(unpackPair(motion.velocity), 0)) * view.lag / TICKS_A_SECOND;
    Spray spray = sprayAt(footOf(motion.position) - lagged, scramble(badge.id));
    spray.at.w = float(statsOf(badge).stature) / MILLIMETRES / USUAL_STATURE;
    offer(params.first + slot, spray, index, emitters[index], 0.0, spray.at.w, 0.0);
    settle(params.first + slot);
}
