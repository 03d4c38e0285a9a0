// Reads what a unit's emitters hang on.
#include "draw/emitter.glsl"
#include "draw/floor.glsl"
#include "draw/stats.glsl"
#include "draw/swing.glsl"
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
