// Leads a thirsty walker down the flow field to the nearest water, unless it can go straight to some that it knows.
// Reads its mind and the field; writes the goal of its deed. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "field/follow.glsl"
#include "ground/sightline.glsl"
#include "wildlife/animal.glsl"
#include "wildlife/herd.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Minds { Mind minds[]; };
readonly buffer Recalls { Recall recalls[]; };
buffer Deeds { Deed deeds[]; };

const int MOST_CELLS = 16;

void main() {
    uint slot = listedSlot();
    if (slot == NONE) return;
    Mind mind = minds[slot];
    Breed breed = breeds[speciesOf(badges[slot])];
    bool toWater = thingOf(mind.act) == THE_WATER, seeks = toWater || mind.state == WATERING && thingOf(mind.act) == THE_AFIELD;
    if (verbOf(mind.act) != DO_GO || !seeks || hasHabit(breed, FLIES)) return;
    ivec2 position = motions[slot].position;
    if (toWater && sees(position, recalls[slot].spring, ANY_WALKER)) return;

    // As far as it goes in a beat.
    int cells = min(inCells(breed.speeds[paceOf(mind.act)] * int(BEAT)) + 1, MOST_CELLS);
    ivec2 start = cellOf(position), cell = start;
    do {
        Slope slope = slopeAt(almanac.field, cell);
        cell += slope.level < UNREACHED ? slope.next : ivec2(0);
    } while (--cells > 0);
    if (cell != start) deeds[slot].goal = centreOf(cell);
}
