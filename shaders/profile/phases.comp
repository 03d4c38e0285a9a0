// Counts the units in each phase of combat, for the profiler. Reads lives, fighters and motions;
// adds to the counts. An invocation is a run of slots.
#include "base/invocation.glsl"
#include "profile/records.glsl"
#include "unit/unit.glsl"

uniform Params { PhasesParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Motions { Motion motions[]; };
buffer PhaseCounts { uint phaseCounts[]; };

shared uint counts[PHASE_COUNTS];

uint countOf(uint slot, int life) {
    if (life <= 0) {
        Kind kind = statsOf(badges[slot]);
        return -life > kind.deadTime - kind.sinkTime ? SINKING_COUNT : FALLEN_COUNT;
    }
    uint phase = phaseOf(fighters[slot]);
    if (phase != SEARCHING) return phase == ATTACKING ? ATTACKING_COUNT : APPROACHING_COUNT;
    return motions[slot].velocity == 0u ? STANDING_COUNT : MOVING_COUNT;
}

void main() {
    if (lane() < PHASE_COUNTS) counts[lane()] = 0u;
    meet();
    for (uint i = 0u; i < PHASES_RUN; i++) {
        uint slot = (workgroup() * PHASES_RUN + i) * uint(LANES) + lane();
        if (slot < params.slots && lives[slot] != VACANT) atomicAdd(counts[countOf(slot, lives[slot])], 1u);
    }
    meet();
    if (lane() < PHASE_COUNTS) atomicAdd(phaseCounts[lane()], counts[lane()]);
}
