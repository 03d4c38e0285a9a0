// Finds a block of the chart of needs, which has a bit for each nation in each of four layers.
#include "skill/skill.glsl"

uint needBlockOf(ivec2 block) { return wrappedIndex(block, arcana.blockMask); }
