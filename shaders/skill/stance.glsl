// Overrules what steer.comp has decided for a caster.
#include "combat/bearing.glsl"
#include "grid/records.glsl"
#include "unit/records.glsl"

writeonly buffer Intents { Intent intents[]; };

// Its heading after a tick of turning towards a point.
uint turnedTo(ivec2 point, Motion motion, Kind kind) {
    int left = point == motion.position ? 0 : (headingOf(directionOf(point - motion.position)) - int(motion.heading)) << 16 >> 16;
    return uint(int(motion.heading) + clamp(left, -kind.turn, kind.turn)) & 0xFFFFu;
}
