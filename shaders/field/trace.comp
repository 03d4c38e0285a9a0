// Walks points down solved fields, as units are steered. Reads the fields; writes where each point
// crosses from cell to cell, then -1 once it is at the bottom. An invocation is a point.
#include "base/invocation.glsl"
#include "field/follow.glsl"

uniform Params { ListParams params; };
readonly buffer Probes { Probe probes[]; };
writeonly buffer Crossings { ivec2 crossings[]; };

const int LAST_PART = (1 << PROBE_BITS) - 1;

// Where a line leaves a cell. Every cell that it can enter is lower, or on the way out of a pit, so a trace ends.
ivec2 crossing(ivec2 at, ivec2 downhill) {
    ivec2 part = at & LAST_PART;
    uvec2 gap = uvec2(downhill.x > 0 ? LAST_PART - part.x : part.x, downhill.y > 0 ? LAST_PART - part.y : part.y) + 1u;
    uvec2 pace = uvec2(abs(downhill));
    bool sideways = gap.x * pace.y <= gap.y * pace.x;
    uint other = quotient(sideways ? gap.x * pace.y : gap.y * pace.x, max(sideways ? pace.x : pace.y, 1u));
    return at + sign(downhill) * ivec2(sideways ? uvec2(gap.x, other) : uvec2(other, gap.y));
}

void main() {
    if (invocation() >= params.count) return;
    Probe probe = probes[invocation()];
    for (uint i = 0u; i < PROBE_STEPS; i++) {
        Slope slope = slopeAt(probe.field, probe.at >> PROBE_BITS);
        bool bottom = slope.downhill == ivec2(0);
        probe.at = crossing(probe.at, slope.downhill);
        crossings[invocation() * PROBE_STEPS + i] = bottom ? ivec2(-1) : probe.at;
    }
}
