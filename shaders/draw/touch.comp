// Ranks the units at a point of the picture: those that it lies on by their distance from the eye, and
// then those that it just misses by how far. Reads lives and places; writes heats. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/hull.glsl"

uniform Params { TouchParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
buffer Heats { uint heats[]; };

const float RANKS = float((1 << 31 - HEAT_BITS) - 2); // of hits, and again of misses
const float OCTAVES = 24.0;                           // of distance

// How far ahead a ray enters a box round the origin, or below 0 if it misses.
float entryOf(vec3 from, vec3 way, vec3 halves) {
    vec3 inverse = 1.0 / mix(way, vec3(1e-9), lessThan(abs(way), vec3(1e-9)));
    vec3 enters = -from * inverse - halves * abs(inverse), leaves = -from * inverse + halves * abs(inverse);
    float entry = max(max(enters.x, enters.y), enters.z);
    return entry <= min(min(leaves.x, leaves.y), leaves.z) && entry <= params.farthest ? entry : -1.0;
}

// A building narrows towards its top, or the air beside its towers would hide the one behind it.
bool hits(vec3 from, vec3 way, vec3 halves, bool building) {
    const float EAVES = 0.55, RIDGE = 0.6; // shares of its height, and of its sides
    vec3 walls = halves * vec3(1.0, 1.0, building ? EAVES : 1.0);
    return entryOf(from + vec3(0.0, 0.0, halves.z - walls.z), way, walls) >= 0.0 || entryOf(from, way, halves * vec3(RIDGE, RIDGE, 1.0)) >= 0.0;
}

void main() {
    uint slot = invocation();
#ifdef ANIMALS
    // Carcasses and eggs can be picked too.
    if (slot >= view.slots || lives[slot] == VACANT) return;
    Guise guise = guises[slot];
    Hull hull = hullOf(slot, badges[slot]);
    hull.halves *= guise.size;
    hull.height = guise.size * (lives[slot] > 0 ? hull.height : looks[typeOf(badges[slot])].lying);
    float lift = guise.lift;
#else
    if (slot >= view.slots || lives[slot] <= 0) return;
    Hull hull = hullOf(slot, badges[slot]);
    const float lift = 0.0;
#endif
    Motion motion = motions[slot];
    mat3 axes = axesOf(motion);
    vec3 halves = vec3(hull.halves, 0.5 * hull.height), middle = footOf(motion) + vec3(0.0, 0.0, halves.z + lift), seen = seenFromEye(middle);
    vec3 from = (view.eye.xyz - middle) * axes, way = rayThrough(params.point) * axes;
    if (seen.z < view.nearest || entryOf(from, way, halves + params.reach * seen.z / view.focal) < 0.0) return;

    // A building counts from its middle, or the air in the corners of its box would hide those who stand by it.
    float depth = log2(1.0 + distance(middle, view.eye.xyz)) / OCTAVES;
    float miss = distance(seen.xy * view.focal / seen.z, 0.5 * params.point * view.size) / view.size.y;
    float rank = hits(from, way, halves, hull.ring == 0.0) ? min(depth, 1.0) : 1.0 + min(miss, 1.0);
    atomicMin(heats[slot >> HEAT_BITS], uint(rank * RANKS) << HEAT_BITS | slot & (1u << HEAT_BITS) - 1u);
}
