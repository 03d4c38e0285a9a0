// Reads what a unit carries, and how much of a building is still to be built.
#include "economy/records.glsl"
#include "unit/records.glsl"

readonly buffer Burdens { Burden burdens[]; };

// A slot's record may still be that of the last unit there.
Burden burdenOf(uint slot, Badge badge) {
#ifndef NO_ECONOMY
    Burden burden = burdens[slot];
    if (burden.owner == badge.id + 1u) return burden;
#endif
    return Burden(0u, 0u, 0u, 0u);
}

// From 0 to 1.
float unbuiltOf(Burden burden) { return burden.goods == SCAFFOLD ? float(burden.load) / float(WHOLLY_UNBUILT) : 0.0; }

// A building's life with the health that it has yet to be given, so that only harm counts as damage.
int soundnessOf(int life, Kind kind, Burden burden) {
    const float GIVEN_LATER = 0.9;
    return life <= 0 ? life : life + int(GIVEN_LATER * unbuiltOf(burden) * float(kind.health));
}
