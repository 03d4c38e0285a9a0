// The shape of a dispatch, and the checks of test builds. Every compute shader includes this
// first, and asks it, never gl_*, which invocation it is.

#ifndef GROUP_SIZE
#define GROUP_SIZE 128
#endif
// A shader that needs one size of workgroup defines LANES before it includes this file.
#ifndef LANES
#define LANES GROUP_SIZE
#endif
layout(local_size_x = LANES) in;

#ifdef CHECKED
buffer FailedCheck { uint failedCheck[]; };

uint within(uint index, uint count, int line) {
    if (index < count) return index;
    atomicMax(failedCheck[0], CHECKED << 16 | uint(line));
    return 0u;
}
#undef WITHIN
#define WITHIN(index, count) within(uint(index), uint(count), __LINE__)
#endif

uint mapped(uint index, uint count) {
#ifdef REVERSED
    return count - 1u - index;
#else
    return index;
#endif
}

// A long dispatch comes a row of workgroups at a time. Vulkan itself counts from that row.
#ifdef VULKAN
const uint firstRow = 0u;
#else
uniform uint firstRow;
#endif

uint workgroup() {
    return mapped((firstRow + gl_WorkGroupID.y) * gl_NumWorkGroups.x + gl_WorkGroupID.x, gl_NumWorkGroups.x * gl_NumWorkGroups.y);
}

uint lane() { return mapped(gl_LocalInvocationID.x, uint(LANES)); }

uint invocation() { return workgroup() * uint(LANES) + lane(); }

bool startsGroup(uint place) { return (place & uint(LANES) - 1u) == 0u; }

// The columns and rows of workgroups that reach a place in a list. No device takes over 65,535 columns.
uvec2 groupsUpTo(uint place) {
    uint group = place / uint(LANES);
    return uvec2(min(group, 0x7FFFu), group >> 15) + 1u;
}

// Makes each lane's writes to shared memory visible to the others.
void meet() {
    memoryBarrierShared();
    barrier();
}
