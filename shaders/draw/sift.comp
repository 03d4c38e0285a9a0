// Lists the boxes that are in sight, and tall enough to show. An invocation is a box.
#define LANES 64 // BOX_LANES
#include "base/invocation.glsl"
#include "draw/boxes.glsl"
#include "draw/floor.glsl"
#include "draw/stone.glsl"

uniform BoxCount { Roll boxCount; };
readonly buffer Boxes { Box boxes[]; };
writeonly buffer ShownBoxes { Box shownBoxes[]; };
buffer BoxCommand { Command boxCommand[]; };

const float LEAST_PIXELS = 1.5;

void main() {
    if (invocation() >= min(boxCount.count, MOST_BOXES)) return;
    Box box = boxes[invocation()];
    vec2 reach = 0.5 * vec2(abs(box.size)) / MILLIMETRES;
    vec3 seen = seenFromEye(footOf(box.corner + (abs(box.size) >> 1)));
    if (!inSight(seen, length(reach) + max(1.5, SHADOW_REACH) * WALL_HEIGHT) || WALL_HEIGHT * view.focal < LEAST_PIXELS * seen.z) return;
    shownBoxes[atomicAdd(boxCommand[0].count, BOX_VERTICES) / BOX_VERTICES] = box;
}
