// Reads and makes the marks of a trace: 12 bits for each axis of a place, which wrap, and 8 for the scale of a fire.
#include "draw/particles.glsl"

const int MARK_BITS = 7;        // a step is 128 mm
const float FIRE_STEPS = 64.0;  // in a scale of 1

uint markOf(ivec2 position, float fire) {
    uvec2 steps = uvec2(position >> MARK_BITS) & 0xFFFu;
    return steps.x | steps.y << 12 | uint(min(fire * FIRE_STEPS + 0.5, 255.0)) << 24;
}

// Metres from a place that is near, and the scale of the fire.
vec3 readMark(uint mark, ivec2 near) {
    ivec2 away = (ivec2(mark, mark >> 12) << MARK_BITS) + (1 << MARK_BITS - 1) - near;
    return vec3(vec2(away << 20 - MARK_BITS >> 20 - MARK_BITS) / 1000.0, float(mark >> 24) / FIRE_STEPS);
}

uint markIn(Trace trace, uint back) {
    uvec4 four = back < 4u ? trace.newer : trace.older;
    uvec2 two = (back & 2u) == 0u ? four.xy : four.zw;
    return (back & 1u) == 0u ? two.x : two.y;
}

bool hasBurnt(Trace trace) {
    uvec4 marks = trace.newer | uvec4(trace.older.xyz, 0u);
    return (marks.x | marks.y | marks.z | marks.w) >> 24 != 0u;
}
