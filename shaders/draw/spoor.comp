// Puts living animals in their spots of a map's sheet, under any unit. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/mapsheet.glsl"
#include "unit/records.glsl"
#include "wildlife/records.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Breeds { Breed breeds[]; };
buffer DraftSpots { uint draftSpots[]; };

// Both have the lowest rank, so the more blue wins.
const vec3 GRAZER = vec3(0.76, 0.68, 0.36), HUNTER = vec3(0.88, 0.48, 0.38);

void main() {
    uint slot = params.first + invocation();
    if (slot >= params.end || lives[slot] <= 0) return;
    ivec2 spot = ivec2(floor(onSheet(motions[slot].position) / params.spot));
    if (any(greaterThanEqual(uvec2(spot), uvec2(params.spots)))) return;
    atomicMax(draftSpots[spot.y * params.spots.x + spot.x], ranked(breeds[badges[slot].row].hunts != 0u ? HUNTER : GRAZER, 0u));
}
