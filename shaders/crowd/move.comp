// Moves a unit by its stride where the ground is clear all round, and leaves the rest to walls.comp.
// Reads bodies, strides and the ground; writes motions, and a list whose order varies from run to run.
// An invocation is a body.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "grid/query.glsl"
#include "ground/ground.glsl"

readonly buffer Strides { Stride strides[]; };
readonly buffer Intents { Intent intents[]; };
writeonly buffer Motions { Motion motions[]; };
writeonly buffer Hemmed { uint hemmed[]; };

void main() {
    uint index = invocation();
    if (index >= crowdCount()) return;
    uint slot = bodySlots[index];
    Body body = bodies[index];
    Stride stride = strides[index];
    ivec2 shift = unpackPair(stride.shift), toEdge = min(body.position, ground.size - body.position);

    Cell cell = cellIn(byteOf(ground.layers, body.traits >> BODY_MOVER_SHIFT), cellOf(body.position));
    int clear = min((evennessOf(cell) - 1) * ground.cell, min(toEdge.x, toEdge.y) - ground.cell);
    if (clear <= radiusOf(body) + widest(shift) + (ground.cell >> 3)) hemmed[placeOnRoll()] = index;
    else motions[slot] = Motion(body.position + shift, stride.velocity, intents[slot].heading & 0xFFFFu);
}
