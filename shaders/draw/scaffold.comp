// Puts stacks of materials and scaffolding round a rising building. Reads its burden; writes props.
// An invocation is one of the slots that are kept for buildings.
#include "base/invocation.glsl"
#include "draw/burden.glsl"
#include "draw/look.glsl"
#include "draw/prop.glsl"
#include "draw/rise.glsl"

uniform Economy { EconomyShape economy; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };

const float BAY = 2.8, LIFT = 2.0; // the usual length of a bay, and the height of its shape
const float EAVES = 0.6;           // the share of a building's height that scaffolding reaches
const float LEAST_PIXELS = 0.8;    // a metre
const float TUMBLING = 24.0;       // ticks, after the building's fall

// One side of a building.
struct Side {
    vec2 middle;
    float heading; // along it, with the building on the right
    float span;
};

vec2 wayOf(float heading) { return vec2(cos(heading), sin(heading)); }

// The sides run clockwise from the front.
Side sideOf(int side, vec2 centre, float heading, vec2 extent) {
    float outward = heading + float(side) * (TURN / 4.0);
    return Side(centre + wayOf(outward) * extent[side & 1], outward + TURN / 4.0, 2.0 * extent[1 - (side & 1)]);
}

void scaffold(Side side, int lifts, float size, float tumbled) {
    int bays = clamp(int(round(side.span / (BAY * size))), 1, MOST_BAYS);
    float bay = side.span / float(bays), drop = tumbled * float(lifts + 1) * LIFT * size;
    for (int i = 0; i < bays * lifts; i++) {
        vec2 at = side.middle + wayOf(side.heading) * ((float(i % bays) + 0.5) * bay - 0.5 * side.span);
        placed(BAY_SHAPE, Prop(at, float(i / bays) * LIFT * size - drop, UNTINTED, vec2(bay, size), side.heading, tumbled * sin(float(i) * 2.4)));
    }
}

void main() {
    uint slot = economy.firstBuildingSlot + invocation();
    if (slot >= view.slots || lives[slot] == VACANT) return;
    Badge badge = badges[slot];
    float unbuilt = unbuiltOf(burdenOf(slot, badge)), fallen = clamp((float(-lives[slot]) - view.lag) / TUMBLING, 0.0, 1.0);
    if (unbuilt == 0.0 || fallen == 1.0) return;
    Look look = looks[typeOf(badge)];
    Motion motion = motions[slot];
    vec3 foot = footOf(motion.position), seen = seenFromEye(foot);
    if (!inSight(seen, look.reach + BAY) || pixelsAt(seen) < LEAST_PIXELS) return;

    vec2 extent = vec2(unpackPair(statsOf(badge).footprint)) / MILLIMETRES;
    float heading = float(motion.heading & 0xFFFFu) * (TURN / 65536.0), reach = EAVES * max(look.height, FOUNDATION_HEIGHT);
    float size = clamp(1.0, reach / (float(MOST_BAYS) * LIFT), reach / LIFT);
    int lifts = unbuilt > 1.0 - FOUNDING ? 0 : min(int(topOf(unbuilt, look.height) / (LIFT * size)) + 1, int(round(reach / (LIFT * size))));
    for (int i = 0; i < 4; i++) {
        Side side = sideOf(i, foot.xy, heading, extent);
        scaffold(side, lifts, size, fallen * fallen);
        // The stacks are used up one by one.
        if (unbuilt > 0.2 * float(i + 1) && side.span > BAY) placed(STACK_SHAPE, Prop(side.middle, -fallen, UNTINTED, vec2(1.0), side.heading, 0.0));
    }
}
