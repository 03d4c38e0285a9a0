// Moves the pool's ring on past this tick's places. Reads their total; writes the pool. There is one invocation.
#include "base/invocation.glsl"
#include "missile/weapon.glsl"
#include "unit/clock.glsl"

readonly buffer Starts { uint starts[]; };
buffer Pool { MissilePool missilePool[]; };

void main() {
    if (invocation() != 0u) return;
    missilePool[0].next = wrappedPlace(missilePool[0].next + min(starts[clock.slots], arsenal.places));
    missilePool[0].tick = clock.tick;
}
