// Lists the eggs that are in sight, each in a nest where it was laid. Reads lives, places and guises; writes props. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/guised.glsl"
#include "draw/wildprop.glsl"
#include "unit/unit.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };

const float FAINTEST_EGGS = 5.0; // pixels a metre
const vec3 SHELL = vec3(1.0, 0.97, 0.88);

void main() {
    uint slot = invocation();
    if (slot >= view.slots || lives[slot] <= 0 || guises[slot].manner != UNHATCHED) return;
    Spot spot = spotAt(motions[slot].position);
    float size = 2.0 * float(statsOf(badges[slot]).radius) / MILLIMETRES;
    show(NEST_SHAPE, spot, 0.8 * size, vec3(1.0), FAINTEST_EGGS);
    // The shape lies off its middle, so the eggs of one place make a ring.
    spot.whims.x = 0.382 * float(slot & 255u);
    show(EGG_SHAPE, spot, size, SHELL, FAINTEST_EGGS);
}
