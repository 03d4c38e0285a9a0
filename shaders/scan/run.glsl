// What both passes of a prefix sum read.
#include "scan/records.glsl"

uniform Params { ScanParams params; };
readonly buffer Counts { uvec4 counts[]; };

uint total(uvec4 v) { return v.x + v.y + v.z + v.w; }

uint sumOfRun(uint run) {
    if (run >= params.runs) return 0u;
    return total(counts[run * 4u] + counts[run * 4u + 1u] + counts[run * 4u + 2u] + counts[run * 4u + 3u]);
}
