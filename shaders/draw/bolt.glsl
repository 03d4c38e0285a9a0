// The jagged line of a bolt. Its lanes are its pieces: two thirds make the trunk, and the rest two forks.
#include "draw/emitter.glsl"

const float USUAL_BOLT = 25.0; // metres; one of this length strays by its emitter's noise

vec3 kinkOf(uint seed, float at) {
    uint knot = seed + uint(at);
    return mix(whimsOf(knot).xyz, whimsOf(knot + 1u).xyz, fract(at)) - 0.5;
}

// A share of the way from the shooter, on the trunk for a fork of 0.
vec3 boltAt(Spray spray, Emitter emitter, float along, uint fork) {
    // The fine kinks flicker, and the coarse ones stay.
    uint seed = scramble(spray.seed + fork), flicker = scramble(seed + uint(spray.since * emitter.offset.w));
    vec3 stray = 1.4 * kinkOf(seed, 4.0 * along) + kinkOf(flicker, 12.0 * along) + 0.6 * kinkOf(~flicker, 24.0 * along) + vec3(0.0, 0.0, 0.8);
    float slack = clamp(6.0 * min(along, 1.0 - along), 0.0, 1.0) * sqrt(length(spray.velocity.xyz) / USUAL_BOLT);
    return spray.at.xyz + spray.velocity.xyz * (1.0 - along) + stray * slack * emitter.extent.w;
}

// Returns the piece's share of the trunk's width.
float pieceOfBolt(Spray spray, Emitter emitter, uint lane, out vec3 tail, out vec3 head) {
    const float SPLAY = 0.9;
    uint trunk = spray.lanes - spray.lanes / 3u, fork = lane < trunk ? 0u : 1u + (lane - trunk & 1u), piece = lane < trunk ? lane : lane - trunk >> 1;
    float stride = 1.0 / float(trunk), root = float(trunk * fork / 3u) * stride, from = float(piece) * stride;
    vec3 shift = boltAt(spray, emitter, root, 0u) - boltAt(spray, emitter, root, fork);
    vec3 splay = fork == 0u ? vec3(0.0) : (whimsOf(spray.seed - fork).xyz - vec3(0.5, 0.5, 0.3)) * SPLAY * length(spray.velocity.xyz);
    tail = boltAt(spray, emitter, root + from, fork) + shift + splay * from;
    head = boltAt(spray, emitter, root + from + stride, fork) + shift + splay * (from + stride);
    return fork == 0u ? 1.0 : 0.6 - 1.6 * from;
}
