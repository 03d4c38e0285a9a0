// Reads what a unit's emitters hang on.
#include "draw/emitter.glsl"
#include "draw/floor.glsl"
#include "draw/trace.glsl"
#include "unit/unit.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Traces { Trace traces[]; };
readonly buffer Outfits { Outfit outfits[]; };

Outfit outfitOf(Badge badge) { return outfits[MISSILE_LOOKS + (badge.marks & 255u)]; }

// Its id is NONE while there are no traces.
Trace traceOf(uint slot) {
#ifdef NO_TRACES
    return Trace(uvec4(NONE), uvec4(NONE));
#else
    return traces[params.period == 0u ? 0u : slot];
#endif
}

// Since its last blow landed, or below 0 if none has since its clock was wound.
int ticksSinceBlow(Fighter fighter, Kind kind) {
    int wait = unpackPair(fighter.clocks).x;
    bool landed = phaseOf(fighter) == ATTACKING && (fighter.state & (SWINGING | SHOOTING)) == 0u && wait > 0;
    return landed ? kind.blowWait - kind.blowDelay - wait : -1;
}
