// Shows finished fields to their walkers, who follow the last solution until then. Reads the listed
// working pages; writes the solved ones. A workgroup is a page.
#include "base/invocation.glsl"
#include "field/records.glsl"

uniform Params { ListParams params; };
readonly buffer FinishedPages { uint finishedPages[]; };
readonly buffer WorkingFields { uvec4 workingFields[]; };
writeonly buffer SolvedFields { uvec4 solvedFields[]; };

void main() {
    if (workgroup() >= params.count) return;
    const uint quads = PAGE_WORDS >> 2;
    uint first = finishedPages[workgroup()] * quads;
    for (uint i = first + lane(); i < first + quads; i += uint(LANES)) solvedFields[i] = workingFields[i];
}
