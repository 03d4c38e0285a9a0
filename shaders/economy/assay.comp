// Sums what a crew's lodes have left, once a second. Writes what Go reads. An invocation is a crew.
#include "base/invocation.glsl"
#include "economy/crew.glsl"

readonly buffer Lodes { Lode lodes[]; };
writeonly buffer Assays { uint assays[]; };

const uint MOST = 0x7FFFFFFFu;

void main() {
    if (invocation() >= economy.crews) return;
    Crew crew = crews[invocation()];
    uint left = 0u;
    for (uint i = 0u; i < crew.lodes; i++) left = min(left + lodes[crew.firstLode + i].left, MOST);
    assays[invocation()] = left;
}
