// Lists the trees and boulders of generated ground that are in sight. Reads their places and the ground; writes props.
// An invocation is one of them.
#include "base/invocation.glsl"
#include "draw/veiled.glsl"
#include "draw/tree.glsl"
#include "ground/ground.glsl"

uniform Params { StandParams params; };
readonly buffer Stands { ivec2 stands[]; };

const vec3 BOULDER = vec3(0.60, 0.58, 0.54);

bool isTaken(ivec2 position) {
    return all(greaterThanEqual(position, ivec2(0))) && all(lessThan(position, ground.size)) && roomOf(cellAt(cellOf(position))) == 0;
}

// By an obstacle or a building. A cell's room would tell at once, but not of the next tile unless the world has made it.
bool isCrowded(ivec2 position) {
    const ivec2 REACH = ivec2(1800, -1800);
    return isTaken(position) || isTaken(position + REACH.xx) || isTaken(position + REACH.xy) || isTaken(position + REACH.yx) || isTaken(position + REACH.yy);
}

void main() {
    uint index = invocation();
    if (index >= params.things) return;
    ivec2 position = stands[index];
    vec3 seen = seenFromEye(footOf(position));
    if (!inSight(seen, TREE_REACH) || ground.walled != 0u && isCrowded(position)) return;
    Tree tree = treeAt(position, params.speciesCount);
    float pixels = view.focal / max(length(seen), view.nearest);
    if (index < params.trees) {
        float shown = treesShownAt(pixels);
        if (tree.luck < shown) plant(tree, max(pixelsAt(seen), THINNED_PIXELS / (GROWTH * species[tree.kind].height)), 0.0);
        return;
    }
    // Most are small, and the large ones show from farthest.
    float size = 0.25 + 1.1 * tree.luck * tree.luck * tree.luck;
    uint tint = packUnorm4x8(vec4(BOULDER * (0.85 + 0.04 * tree.heading), 0.0));
    if (size * pixels > 0.14 * float(FAINTEST_BOULDERS)) placed(TREE_SHAPES + 2u * params.speciesCount, Prop(tree.at, 0.0, tint, size * vec2(tree.size, 1.0), tree.heading, 0.0));
}
