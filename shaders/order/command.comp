// Puts the chosen units in a group, under its new order. Their places are where they stand, moved
// by a shift, until the order's own are laid out. Writes duties and courses.
// An invocation is a slot of a range.
#include "base/invocation.glsl"
#include "ground/ground.glsl"
#include "order/records.glsl"
#include "unit/unit.glsl"

uniform Params { CommandParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer IDRanges { uvec2 idRanges[]; };
buffer Duties { Duty duties[]; };
writeonly buffer Courses { Course courses[]; };

bool inRanges(uint id) {
    uint low = 0u, high = params.which;
    while (high - low > 1u) {
        uint middle = (low + high) >> 1;
        if (idRanges[middle].x <= id) low = middle; else high = middle;
    }
    return id >= idRanges[low].x && id <= idRanges[low].y;
}

bool isChosen(uint slot) {
    if (params.by == BY_IDS) return inRanges(badges[slot].id);
    return params.which == (params.by == BY_ARMY ? armyOf(badges[slot]) : duties[slot].group);
}

void main() {
    uint slot = params.first + invocation();
    if (invocation() >= params.slots || lives[slot] <= 0 || !isChosen(slot)) return;
    ivec2 place = clamp(motions[slot].position + params.shift, ivec2(0), ground.size - 1);
    duties[slot] = Duty(place, params.group, 0u);
    courses[slot] = Course(place, params.flags, FAR);
}
