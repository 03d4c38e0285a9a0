// Walks a formation's leader towards its goal, no faster than the formation can follow. Reads the
// ground, the group's field and its units' lag; writes the leader. An invocation is a group.
#include "base/invocation.glsl"
#include "drill/records.glsl"
#include "field/follow.glsl"
#include "ground/sightline.glsl"
#include "order/records.glsl"
#include "unit/clock.glsl"
#include "unit/records.glsl"

uniform Params { LeadParams params; };
readonly buffer Groups { Group groups[]; };
buffer Leaders { Leader leaders[]; };
buffer Lags { Lag lags[]; };

const int LEAST_THROTTLE = 64; // so that units who cannot follow do not hold the rest for ever

// A mean lag of 3 m beyond the slack slows it the most.
int throttleFor(Leader leader, Lag lag) {
    int mean = int(quotient(lag.sum, lag.count)) - (leader.slack >> 4);
    return (leader.throttle + clamp(256 - mean, LEAST_THROTTLE, 256) + 1) >> 1;
}

// A step of less than a cell, sliding along what is in the way.
ivec2 stepped(ivec2 from, ivec2 shift, uint gauge) {
    ivec2 to = clamp(from + shift, ivec2(0), ground.size - 1), cell = cellOf(from), next = cellOf(to);
    bool acrossX = admits(ivec2(next.x, cell.y), gauge), acrossY = admits(ivec2(cell.x, next.y), gauge);
    if ((acrossX || acrossY) && admits(next, gauge)) return to;
    return acrossX ? ivec2(to.x, from.y) : acrossY ? ivec2(from.x, to.y) : from;
}

Leader marched(Leader leader, Group group) {
    bool placed = group.action <= ATTACK_PLACE;
    bool seen = placed && sees(leader.position, leader.origin, leader.gauge);
    leader.flags = leader.flags & ~LEADER_UNSEEN | (seen ? 0u : LEADER_UNSEEN);
    Ray straight = rayOf((placed ? leader.origin : group.toward) - leader.position);
    Slope slope = slopeAt(group.field, cellOf(leader.position));
    bool led = !seen && slope.level < UNREACHED;
    ivec2 direction = led && slope.downhill != ivec2(0) ? rayOf(slope.downhill).direction : straight.direction;
    bool caughtUp = !placed && (group.toward.x < 0 || led && int(min(slope.level >> 10, 1u << 15)) * ground.cell <= leader.halt);

    int speed = caughtUp ? 0 : (leader.speed * leader.throttle >> 8) * paceAt(leader.position, leader.gauge) >> 8;
    ivec2 from = leader.position, shift = along(direction, speed >> VELOCITY_BITS);
    if (placed && straight.span <= speed >> VELOCITY_BITS) shift = leader.origin - from;
    for (int parts = inCells(2 * widest(shift)) + 1; parts > 0; parts--) {
        ivec2 part = sign(shift) * ivec2(quotient(uint(abs(shift.x)), uint(parts)), quotient(uint(abs(shift.y)), uint(parts)));
        leader.position = stepped(leader.position, part, leader.gauge);
        shift -= part;
    }
    leader.velocity = packPair(clamp((leader.position - from) << VELOCITY_BITS, -32767, 32767));
    leader.stuck = caughtUp || leader.position != from ? 0 : leader.stuck + 1;
    if (placed && leader.position == leader.origin || leader.stuck > GIVE_UP) leader.flags &= HOLDING;
    return leader;
}

void main() {
    uint index = invocation();
    if (index >= params.groups) return;
    Leader leader = leaders[index];
    if (leader.flags == 0u) return;
    Group group = groups[index];
    // By now every unit has had one turn.
    if (clock.sightTurn == 0u) {
        Lag lag = lags[index];
        lags[index] = Lag(0u, 0u, 0u, 0u);
        if (lag.count > 0u) leader.throttle = throttleFor(leader, lag);
        if (lag.contact != 0u) leader.flags &= group.action == HUNT ? 0u : ~HOLDING;
    }
    if ((leader.flags & MARCHING) != 0u) leader = marched(leader, group);
    leaders[index] = leader;
}
