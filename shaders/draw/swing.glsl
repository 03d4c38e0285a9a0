// Reads how a unit's blows are timed.
#include "base/arithmetic.glsl"
#include "unit/unit.glsl"

// Since its last blow landed, or below 0 if none has since its clock was wound.
int ticksSinceBlow(Fighter fighter, Kind kind) {
    int wait = unpackPair(fighter.clocks).x;
    bool landed = phaseOf(fighter) == ATTACKING && (fighter.state & (SWINGING | SHOOTING)) == 0u && wait > 0;
    return landed ? kind.blowWait - kind.blowDelay - wait : -1;
}
