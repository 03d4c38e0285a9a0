// Where rocks fall.
#include "ground/ground.glsl"
#include "rockfall/records.glsl"
#include "unit/clock.glsl"
#include "unit/records.glsl"

readonly buffer Motions { Motion motions[]; };

uint ledgeOf(ivec2 position) {
    uvec2 square = uvec2(position >> LEDGE_BITS);
    return square.y << 16 | square.x;
}

uint placeOfRock(ivec2 position) { return scramble(ledgeOf(position)) & ROCK_PLACES - 1u; }

// Where a unit will be when a rock that falls now has landed.
ivec2 aheadOf(Motion motion) {
    return clamp(motion.position + shrink(unpackPair(motion.velocity) * int(ROCK_FLIGHT), VELOCITY_BITS), ivec2(0), ground.size - 1);
}

bool isRubble(ivec2 position) { return terrainOf(cellAt(cellOf(position))) == RUBBLE; }
