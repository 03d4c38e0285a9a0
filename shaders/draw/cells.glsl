// The map's cells, and the colours of their terrains.
#include "ground/ground.glsl"

readonly buffer TerrainColors { uint terrainColors[]; };

// The nearest that is on the map.
Cell cellNear(ivec2 cell) { return cellAt(clamp(cell, ivec2(0), cellOf(ground.size - 1))); }

vec3 terrainColor(uint terrain) { return unpackUnorm4x8(terrainColors[terrain]).rgb; }
