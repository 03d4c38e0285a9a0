// Adds a buffer to the hash of the state. Each word is scrambled with its place, and the results
// are summed, which no order of threads can change. An invocation is a run of words.
#include "base/invocation.glsl"
#include "base/arithmetic.glsl"
#include "report/records.glsl"

uniform Params { DigestParams params; };
readonly buffer Digested { uvec4 digested[]; };
buffer Digest { uint digest[]; };

shared uint sums[2];

void main() {
    if (lane() < 2u) sums[lane()] = 0u;
    meet();
    uvec2 sum = uvec2(0u);
    for (uint i = 0u; i < DIGEST_RUN; i++) {
        uint at = (workgroup() * DIGEST_RUN + i) * uint(LANES) + lane();
        if (at >= params.quads) break;
        uvec4 words = digested[at];
        uvec2 state = uvec2(scramble(at ^ params.salt), scramble(at + scramble(params.salt)));
        for (int k = 0; k < 4; k++) {
            state.x = scramble(state.x ^ words[k]);
            state.y = scramble(state.y + state.x + words[k]);
        }
        sum += state;
    }
    atomicAdd(sums[0], sum.x);
    atomicAdd(sums[1], sum.y);
    meet();
    if (lane() < 2u) atomicAdd(digest[lane()], sums[lane()]);
}
