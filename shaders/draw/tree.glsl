// Chooses how a tree looks, and lists it at its level of detail. Any pass that knows where trees stand may use it.
#include "base/arithmetic.glsl"
#include "draw/canopy.glsl"
#include "draw/prop.glsl"

readonly buffer SpeciesTable { Species species[]; };
writeonly buffer FarTrees { FarTree farTrees[]; };

// A tree that is fewer pixels tall than these has its coarse mesh, then is a point, and then may be left out.
const float FINE_PIXELS = 44.0, COARSE_PIXELS = 18.0, THINNED_PIXELS = 5.0;
#ifdef VEILING
const float GROWTH = float(WILD_GROWTH) / 100.0;
#else
const float GROWTH = 1.0;
#endif
const float TREE_REACH = GROWTH * max(14.0, 12.0 * SHADOW_REACH); // no tree or its shadow lies more metres from its foot

struct Tree {
    vec2 at;
    uint kind;
    float size;
    float heading;
    vec3 leaves;
    float luck; // from 0 to 1
};

// A tree's looks follow from its place alone. Most are of the species of their stand, whose edges are ragged.
Tree treeAt(ivec2 position, uint speciesCount) {
    const int STAND_BITS = 15;
    const float STRAYS = 0.3, RAGGED = 24000.0;
    uint seed = scramble(uint(position.x) + scramble(uint(position.y)));
    vec4 whims = unpackUnorm4x8(seed), more = unpackUnorm4x8(scramble(seed));
    uvec2 stand = uvec2(position + ivec2(more.xy * RAGGED)) >> STAND_BITS;
    uint kind = (scramble(more.z < STRAYS ? ~seed : stand.x + (stand.y << 16) + 1u) >> 8) % speciesCount;
#ifdef VEILING
    // The last but one is the conifer.
    uint conifer = speciesCount - 2u;
    float share = conifersAt(vec2(position) / MILLIMETRES, floorAt(position) + float(view.level) / MILLIMETRES, 0.0);
    kind = whims.w < share ? conifer : kind == conifer ? 0u : kind;
#endif
    uvec2 leaves = species[kind].leaves;
    vec3 color = mix(unpackUnorm4x8(leaves.x).rgb, unpackUnorm4x8(leaves.y).rgb, whims.z * whims.z) * (0.9 + 0.2 * more.w);
    return Tree(offsetOf(position), kind, GROWTH * (0.72 + 0.45 * whims.x), TURN * whims.y, color, float(scramble(seed + 1u) >> 8) / 16777216.0);
}

// It is seen at so many pixels a metre. Only a mesh shows that it leans.
void plant(Tree tree, float pixels, float lean) {
    float tall = pixels * species[tree.kind].height * GROWTH, graded = tall * (0.88 + 0.24 * tree.luck);
    uint tint = packUnorm4x8(vec4(tree.leaves, 0.0)), shape = TREE_SHAPES + 2u * tree.kind + uint(graded < FINE_PIXELS);
#ifdef VEILING
    float veil = veilOf(vec3(tree.at, floorAt(tree.at)), tree.size * species[tree.kind].height);
    if (veil > 1.0) return;
    tint |= uint(15.0 * veil + 0.5) << VEIL_SHIFT;
#endif
    if (graded >= COARSE_PIXELS && placed(shape, Prop(tree.at, 0.0, tint, vec2(tree.size), tree.heading, lean))) return;
    // Those that are kept grow, so that a forest covers as much.
    float kept = min(tall / THINNED_PIXELS, 1.0);
    if (tree.luck >= kept * kept) return;
    farTrees[atomicAdd(propCommands[FAR_TREES].count, 1u)] = FarTree(tree.at, tree.size / kept, tint | tree.kind << 24);
}
