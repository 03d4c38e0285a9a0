// Offers the sprays of the plumes, which are not thinned by distance. An invocation is a plume.
#define ALWAYS_IN_FULL true
#include "base/invocation.glsl"
#include "draw/floor.glsl"
#include "draw/spray.glsl"

readonly buffer Plumes { Plume plumes[]; };

void main() {
    if (invocation() >= params.count) return;
    Plume plume = plumes[invocation()];
    Emitter emitter = emitters[plume.emitter];
    int tick = int(view.tick), end = emitter.burst > 0u ? max(plume.tick, 0) : plume.until;
    Spray spray = sprayAt(footOf(plume.position) + vec3(0.0, 0.0, plume.height), scramble(invocation() + 1u));
    spray.at.w = plume.scale;
    spray.since = emitter.burst > 0u ? secondsAfter(tick - end) : max(secondsAfter(tick - end), 0.0);
    if (plume.tick >= 0) spray.velocity.w = tick > end ? float(end - plume.tick) / TICKS_A_SECOND : secondsAfter(tick - plume.tick);
    if (spray.velocity.w >= 0.0) offer(params.first + invocation(), spray, plume.emitter, emitter, 0.0, plume.scale, 0.0);
    settle(params.first + invocation());
}
