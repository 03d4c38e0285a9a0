// Lists the trees, stumps and deposits that are in sight. Reads the lodes and the ground; writes props, and
// when each tree was last seen to stand. An invocation is a lode.
#include "base/invocation.glsl"
#include "draw/tree.glsl"
#include "economy/records.glsl"
#include "ground/ground.glsl"

uniform Params { LodeParams params; };
readonly buffer Lodes { Lode lodes[]; };
readonly buffer Wares { Ware wares[]; };
buffer LastStood { uint lastStood[]; }; // 1 more than the tick, or 0

const float STUMP_PIXELS = 2.5;               // a metre, under which it is left out
const float TOPPLING = 36.0, WITHERING = 14.0; // ticks

bool isBuiltOn(ivec2 position) { return (cellAt(cellOf(position)).facts & BUILT) != 0u; }

// A mine takes the place of the outcrop, and the scree round it still tells what it yields.
void showDeposit(Lode lode, Tree chance) {
    float richness = clamp(log2(float(lode.left)) / 14.0, 0.5, 1.15);
    Prop prop = Prop(chance.at, 0.0, wares[lode.traits & RESOURCE_MASK].color, vec2(1.0), chance.heading, 0.0);
    placed(SCREE_SHAPE, prop);
    prop.size *= richness;
    if (!isBuiltOn(lode.position)) placed(OUTCROP_SHAPE, prop);
}

void showTree(uint index, Lode lode, Tree tree, float pixels) {
    vec4 dye = unpackUnorm4x8(wares[lode.traits & RESOURCE_MASK].color);
    tree.leaves = mix(tree.leaves, dye.rgb, dye.a);
    float lean = 0.012 * sin((float(view.tick & 0xFFFFu) - view.lag) * 0.07 + TURN * tree.luck);
    if (lode.left != 0u) {
        if (pixels >= STUMP_PIXELS) lastStood[index] = view.tick + 1u;
    } else {
        if (pixels < STUMP_PIXELS) return;
        if (!isBuiltOn(lode.position)) placed(STUMP_SHAPE, Prop(tree.at, 0.0, species[tree.kind].bark, vec2(tree.size), tree.heading, 0.0));
        uint stood = lastStood[index];
        float since = max(float(view.tick + 1u - stood) - view.lag, 0.0), fallen = min(since / TOPPLING, 1.0);
        if (stood == 0u || since >= TOPPLING + WITHERING) return;
        lean += 0.23 * TURN * fallen * fallen * fallen;
        tree.size *= min((TOPPLING + WITHERING - since) / WITHERING, 1.0);
    }
    plant(tree, pixels, lean);
}

void main() {
    uint index = invocation();
    if (index >= params.lodes) return;
    Lode lode = lodes[index];
    vec3 seen = seenFromEye(footOf(lode.position));
    if (!inSight(seen, TREE_REACH)) return;
    Tree tree = treeAt(lode.position, params.speciesCount);
    if ((lode.traits & TREE) != 0u) showTree(index, lode, tree, pixelsAt(seen));
    else if (lode.left != 0u) showDeposit(lode, tree);
}
