// Adds to what is heard.
#include "draw/earshot.glsl"

uniform Params { EarParams params; };
buffer Heard { uint heard[]; };

// Its ring is HEARD_RINGS or more if it is out of earshot.
uint cellOf(ivec2 position) {
    vec2 offset = vec2(position - params.position) / 1000.0;
    float away = max(length(vec3(offset, params.height)), float(FIRST_RING));
    float pan = clamp(dot(offset, params.right) / away, -1.0, 1.0);
    return uint(max(2.0 * log2(away / float(FIRST_RING)), 0.0)) * HEARD_PANS + uint((pan + 1.0) * 0.5 * float(HEARD_PANS - 1u) + 0.5);
}

void hear(uint cause, uint cell, uint count) {
    if (cause < HEARD_CAUSES && cell < HEARD_RINGS * HEARD_PANS && count > 0u) atomicAdd(heard[cause * HEARD_RINGS * HEARD_PANS + cell], count);
}

// For what goes on. Far off, one stands for several, or a host would queue to add to a few words.
uint shareOf(uint index, uint cell) {
    const uint FAR_RING = 10u, SEVERAL = 7u;
    return cell < FAR_RING * HEARD_PANS ? 1u : index % SEVERAL == 0u ? SEVERAL : 0u;
}
