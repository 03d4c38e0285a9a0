// Counts what units and buildings let be heard. Reads their motions, fights and flames. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/ear.glsl"
#include "draw/stats.glsl"
#include "draw/swing.glsl"
#include "fire/flame.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Gaits { uint gaits[]; };

const float SHUFFLE = 400.0; // half a metre a second: what is slower takes no steps

uint flamesOf(uint slot, Badge badge, Kind kind, Motion motion, int life) {
    int width = 0;
    for (uint node = 0u, nodes = nodesOf(badge, kind); node < nodes; node++) width += blazeOf(slot, node, badge, kind, motion, life).size;
    return uint(width + 999) / 1000u;
}

void main() {
    uint slot = invocation();
    if (slot >= params.count) return;
    int life = lives[slot];
    if (life == VACANT) return;
    Badge badge = badges[slot];
    Kind kind = presentStatsOf(badge, slot);
    Motion motion = motions[slot];
    uint cell = cellOf(motion.position), gait = gaits[badge.marks & 255u];
    bool voiced = gait == HEARD_FEET || gait == HEARD_HOOVES;
    hear(HEARD_FLAMES, cell, flamesOf(slot, badge, kind, motion, life));
    if (life <= 0) {
        hear(isBuilding(kind) ? HEARD_COLLAPSES : voiced ? HEARD_DEATHS : HEARD_BATTERING, cell, uint(-life < int(params.ticks)));
        return;
    }
    Fighter fighter = fighters[slot];
    if (length(vec2(unpackPair(motion.velocity))) > SHUFFLE) hear(gait, cell, shareOf(slot, cell));
    if (voiced && (isRouting(fighter) || phaseOf(fighter) != SEARCHING && !isShooting(fighter))) hear(HEARD_SHOUTS, cell, shareOf(slot, cell));
    if (uint(ticksSinceBlow(fighter, kind)) < params.ticks) {
        bool timber = targetOf(fighter) < params.count && isBuilding(statsOf(badges[targetOf(fighter)]));
        hear(timber ? HEARD_BATTERING : HEARD_BLOWS, cell, 1u);
    }
}
