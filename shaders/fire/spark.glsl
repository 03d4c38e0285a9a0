// A spark may light a node. It is a word that says who is to blame, or 0 for none. Of several, the highest counts.
#include "fire/lattice.glsl"
#include "unit/clock.glsl"

readonly buffer Fuels { Fuel fuels[]; };
buffer Sparks { uint sparks[]; }; // for each node of each building

const uint FOR_CATCHING = FOR_FIRE;
const uint FOR_BURNING_OUT = FOR_FIRE + 1u;
const uint FOR_SPREADING = FOR_FIRE + 2u;
const uint FOR_SPARK_PLACE = FOR_FIRE + 3u;

uint sparkFrom(uint lighter) { return lighter + 2u; }

uint lighterIn(uint spark) { return spark - 2u; }

// The dead still get their kills, until another has their slot.
uint lighterOf(Flame flame) { return flame.lighter != NONE && badges[flame.lighter].id == flame.lighterID ? flame.lighter : NONE; }

uint randomOfNode(uint id, uint node, uint purpose) { return scramble(randomOf(id, purpose) + node); }
