// Counts the particles that the last frame showed. An invocation is a place of the pool.
#include "base/invocation.glsl"
#include "draw/particles.glsl"
#include "draw/records.glsl"

uniform Dealt { Roll dealt; };
readonly buffer Blots { Blot blots[]; };
buffer Shown { uint shown[]; };

void main() {
    if (invocation() < dealt.count && blots[invocation()].axis != vec2(0.0)) atomicAdd(shown[0], 1u);
}
