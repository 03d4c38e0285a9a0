// Two tables are rebuilt twice a second. Camps hold the nations that have a unit in a cell, and envoys
// one unit of each, drawn by lot. Cells that share an entry can delay a meeting, but never cause one.
#include "diplomacy/records.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

uniform Params { ScoutParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Strangers { uint strangers[]; }; // by nation: a bit for each that it has not met

uint campOf(ivec2 cell) { return scramble(packPair(cell)) & params.mask; }

uint envoyOf(ivec2 cell, uint nation) { return scramble(scramble(packPair(cell)) + nation) & params.mask; }
