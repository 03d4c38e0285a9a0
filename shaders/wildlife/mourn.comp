// Notes where the fallen lie. A battlefield keeps its place until scavengers have lost interest in it.
// Reads tickets; writes battlefields. An invocation is one of those.
#include "base/invocation.glsl"
#include "wildlife/armies.glsl"

readonly buffer Scares { uint scares[]; };
buffer Battlefields { Battlefield battlefields[]; };

void main() {
    uint i = invocation();
    if (i >= BATTLEFIELDS || scares[i] == 0u) return;
    if (battlefields[i].until <= clock.tick) battlefields[i].position = unitMotions[holderOf(scares[i])].position;
    battlefields[i].until = clock.tick + almanac.linger;
}
