// The life of one node: it catches, grows, does harm and burns out.
#include "combat/harm.glsl"
#include "fire/spark.glsl"

readonly buffer Lives { int lives[]; };
buffer Flames { Flame flames[]; };

const Flame NO_FLAME = Flame(0u, 0u, 0u, 0u);
const uint FIRST_SIZE = FULL_FLAME >> 3;

// A spark revives a flame that is dying, but does not take it from the one who lit it.
Flame kindled(Flame flame, Fuel fuel, uint spark, uint random) {
    if (spark == 0u || random >> 16 >= fuel.catching) return flame;
    if (flame.size != 0u) return Flame(max(flame.size, FIRST_SIZE), 0u, flame.lighter, flame.lighterID);
    uint lighter = lighterIn(spark);
    return Flame(FIRST_SIZE, 0u, lighter, lighter == NONE ? 0u : badges[lighter].id);
}

Flame dwindled(Flame flame, uint loss) { return flame.size <= loss ? NO_FLAME : Flame(flame.size - loss, 1u, flame.lighter, flame.lighterID); }

Flame aged(Flame flame, Fuel fuel, uint random) {
    if (flame.size == 0u || flame.dying != 0u || random < fuel.burnOut) return dwindled(flame, 2u * fuel.growth);
    flame.size = min(flame.size + fuel.growth, FULL_FLAME);
    return flame;
}

void scorch(uint slot, Flame flame, Fuel fuel) { strike(lighterOf(flame), slot, highProduct(fuel.damage, flame.size), 0u); }
