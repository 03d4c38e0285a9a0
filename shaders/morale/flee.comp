// Makes a unit rout or rally, and finds it a way to run. Reads the ground; writes its fighter, its
// target's count of attackers and its army's total. An invocation is a unit that sway.comp listed.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "building/outline.glsl"
#include "combat/attackers.glsl"
#include "combat/bearing.glsl"
#include "ground/ground.glsl"
#include "morale/flight.glsl"
#include "morale/records.glsl"
#include "report/records.glsl"

uniform ShortRoll { Roll roll; };
readonly buffer Fugitives { Fugitive fugitives[]; };
readonly buffer Motions { Motion motions[]; };
buffer Fighters { Fighter fighters[]; };
buffer Tallies { Tally tallies[]; };

const int MAX_PROBES = 64;   // along each way
const int LOOK_AHEAD = 30;   // ticks of running
const int SHORTEST_LOOK = 3000;
const int WHOLE_WAY = 256;

// How much of a run in that direction is free of walls and on the map.
int roomAlong(ivec2 from, ivec2 direction, int span, uint gauge) {
    int stride = min(ground.cell * 3 >> 2, span >> 2), gone = 0, probes = 0;
    bool open;
    do {
        ivec2 point = from + along(direction, gone + stride), onMap = clamp(point, ivec2(0), ground.size - 1);
        open = point == onMap && admits(cellOf(onMap), gauge);
        if (open) gone += stride;
    } while (open && gone < span && ++probes < MAX_PROBES);
    return open ? WHOLE_WAY : int(quotient(uint(gone * WHOLE_WAY), uint(span)));
}

// The most open of eight ways, with a liking for the one that it wants. Any open way beats a blocked
// one, so a unit in a corner runs out along a wall, even past the enemy. Of two as good, habit chooses.
ivec2 wayOut(ivec2 from, ivec2 wanted, Kind kind, bool leftHanded) {
    int span = max(kind.speed * LOOK_AHEAD >> VELOCITY_BITS, SHORTEST_LOOK), bestScore = -1, ways = 0;
    ivec2 best = wanted, direction = wanted;
    do {
        int room = roomAlong(from, direction, span, kind.gauge);
        int score = room * room * (6 - min(ways, 8 - ways));
        if (score > bestScore || score == bestScore && leftHanded) {
            bestScore = score;
            best = direction;
        }
        direction = eighthRightOf(direction);
    } while (++ways < 8);
    return best;
}

// The way that it ran before counts too, or it would dither. With no enemy in sight it turns its back.
ivec2 wayWanted(ivec2 away, Fighter fighter, Motion motion) {
    ivec2 wanted = away * 4 + (isRouting(fighter) ? flightOf(fighter) * 3 : ivec2(0));
    if (phaseOf(fighter) != SEARCHING) wanted += directionOf(motion.position - motions[targetOf(fighter)].position);
    return wanted != ivec2(0) ? directionOf(wanted) : -frontOf(motion);
}

void main() {
    if (invocation() >= roll.count) return;
    Fugitive fugitive = fugitives[invocation()];
    uint slot = fugitive.slot & SLOT_MASK, verdict = fugitive.slot >> VERDICT_SHIFT;
    Badge badge = badges[slot];
    Fighter fighter = fighters[slot];
    if (verdict == RALLY) {
        fighters[slot] = Fighter(0u, 0u, 0u, 0);
        atomicAdd(tallies[armyOf(badge)].routed, 0u - 1u);
        return;
    }
    if (!isRouting(fighter)) atomicAdd(tallies[armyOf(badge)].routed, 1u);
    if (!isShooting(fighter) && phaseOf(fighter) != SEARCHING) atomicAdd(attackers[targetOf(fighter)], 0u - weightOf(fighter));
    Motion motion = motions[slot];
    ivec2 way = ivec2(0);
    if (verdict == RUN) way = wayOut(motion.position, wayWanted(unpackPair(fugitive.away), fighter, motion), statsOf(badge), (scramble(badge.id) & 1u) != 0u);
    fighters[slot] = fleeing(fighter, way);
}
