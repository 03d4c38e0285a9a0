// Adds a mark to a unit's trace, so that its dust and smoke stay where it left them. One that has no
// trace is taken to have always moved and burnt as it does now. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/emitter.glsl"
#include "draw/smoulder.glsl"
#include "draw/trace.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
buffer Traces { Trace traces[]; };

void main() {
    uint slot = invocation();
    if (slot >= view.slots || lives[slot] == VACANT) return;
    Badge badge = badges[slot];
    Motion motion = motions[slot];
    int life = lives[slot];
    float fire = fireOf(slot, badge, statsOf(badge), motion, life);
    ivec2 step = life < 0 ? ivec2(0) : shrink(unpackPair(motion.velocity), VELOCITY_BITS), stride = step * int(params.period);
    ivec2 at = motion.position - step * int(view.tick % params.period);
    Trace last = traces[slot];
    if (last.older.w != badge.id) {
        last.newer = uvec4(markOf(at - stride, fire), markOf(at - 2 * stride, fire), markOf(at - 3 * stride, fire), markOf(at - 4 * stride, fire));
        last.older.xy = uvec2(markOf(at - 5 * stride, fire), markOf(at - 6 * stride, fire));
    }
    traces[slot] = Trace(uvec4(markOf(at, fire), last.newer.xyz), uvec4(last.newer.w, last.older.xy, badge.id));
}
