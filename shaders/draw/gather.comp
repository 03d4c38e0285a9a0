// Sets a bit for the id of each living unit that is of some armies and a group, and shows in an area of
// the picture. The last word takes the highest id that has no bit. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/hull.glsl"
#include "order/records.glsl"

uniform Params { GatherParams params; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Duties { Duty duties[]; };
readonly buffer WantedArmies { uint wantedArmies[]; };
buffer Gathered { uint gathered[]; };

// Whether a gap along a direction parts the area from a box, which has that middle and those half edges in the picture.
bool parted(vec2 along, vec2 middle, mat3x2 edges) {
    return abs(dot(along, middle - params.area.xy)) > dot(abs(along), params.area.zw) + dot(abs(along * edges), vec3(1.0));
}

bool inArea(Hull hull, Motion motion) {
    vec3 halves = vec3(hull.halves, 0.5 * hull.height), seen = seenFromEye(footOf(motion) + vec3(0.0, 0.0, halves.z));
    vec2 slope = seen.xy / seen.z, middle = slope * view.focal;
    mat3 axes = transpose(mat3(view.right.xyz, view.up.xyz, view.forward.xyz)) * axesOf(motion);
    mat3x2 edges = mat3x2(1.0, 0.0, 0.0, 1.0, -slope) * mat3(axes[0] * halves.x, axes[1] * halves.y, axes[2] * halves.z) * (view.focal / seen.z);
    return seen.z > view.nearest && !parted(vec2(1.0, 0.0), middle, edges) && !parted(vec2(0.0, 1.0), middle, edges) &&
        !parted(vec2(edges[0].y, -edges[0].x), middle, edges) && !parted(vec2(edges[1].y, -edges[1].x), middle, edges) &&
        !parted(vec2(edges[2].y, -edges[2].x), middle, edges);
}

void main() {
    uint slot = invocation();
    if (slot >= view.slots || lives[slot] <= 0) return;
    Badge badge = badges[slot];
    if (!among(armyOf(badge) & 31u, wantedArmies[armyOf(badge) >> 5]) || params.group != NONE && duties[slot].group != params.group) return;
    if (params.anywhere == 0u && !inArea(hullOf(slot, badge), motions[slot])) return;
    if (badge.id < params.room) atomicOr(gathered[badge.id >> 5], 1u << (badge.id & 31u));
    else atomicMax(gathered[params.room >> 5], badge.id);
}
