// Keeps the device busy, to test its timers and to wake it. Writes words that nobody reads, so that
// no compiler drops the work. An invocation is a chain of scrambles.
#include "base/invocation.glsl"
#include "base/arithmetic.glsl"
#include "profile/records.glsl"

uniform Params { SpinParams params; };
buffer Spun { uint spun[]; };

void main() {
    uint word = invocation();
    for (uint i = 0u; i < params.rounds; i++) word = scramble(word + i);
    atomicOr(spun[invocation() & SPIN_WORDS - 1u], word);
}
