// Moves a unit by its stride where the ground is clear all round, and lists the rest for walls.comp.
#include "base/roll.glsl"
#include "grid/cells.glsl"
#include "ground/ground.glsl"

buffer Motions { Motion motions[]; };
writeonly buffer Hemmed { uint hemmed[]; };
writeonly buffer Strides { Stride strides[]; }; // by place in that list

void move(uint slot, Body body, ivec2 velocity, ivec2 shift, uint heading) {
    ivec2 toEdge = min(body.position, ground.size - body.position);
    Cell cell = cellIn(byteOf(ground.layers, body.traits >> BODY_MOVER_SHIFT), cellOf(body.position));
    int clear = min((evennessOf(cell) - 1) * ground.cell, min(toEdge.x, toEdge.y) - ground.cell);
    if (clear > radiusOf(body) + widest(shift) + (ground.cell >> 3)) {
        motions[slot] = Motion(body.position + shift, packPair(velocity), heading);
        return;
    }
    uint place = placeOnRoll();
    hemmed[place] = invocation();
    strides[place] = Stride(packPair(velocity), packPair(shift));
}
