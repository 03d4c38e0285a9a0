// The list of those that want a target. An entry is a source, then which of a caster's skills it is for, and these.
#include "skill/records.glsl"

const uint TO_CAST = 0x10000000u;  // else it only wants one to watch
const uint AS_BIDDEN = 0x20000000u; // near the point of its order

uint sourceOf(uint entry) { return entry & (1u << SOURCE_BITS) - 1u; }
