// The look of ground that nobody has painted: grass, woods, shores, rubble, rock and snow.
#include "draw/canopy.glsl"
#include "draw/land.glsl"
#include "draw/terrain.glsl"

layout(binding = 33) uniform sampler2DArray patterns;

// A place on the ground, as a pixel sees it.
struct Glance {
    vec3 point;
    float height; // in metres above 0
    float pixel;  // the metres that it spans
    float mean;   // the same, along ground that is seen from low down
};

struct Surface {
    vec3 paint;
    vec3 normal;
};

const vec3 SAND = vec3(0.66, 0.62, 0.49), SOIL = vec3(0.42, 0.41, 0.27), LICHEN = vec3(0.38, 0.43, 0.27), SNOW = vec3(0.80, 0.83, 0.88);
const vec3 LITTER = vec3(0.33, 0.30, 0.17), BROADLEAF = vec3(0.29, 0.42, 0.19), NEEDLES = vec3(0.16, 0.31, 0.19);
// As multiples of the plain's colour.
const vec3 MEADOW = vec3(0.80, 0.97, 0.74), STRAW = vec3(1.04, 0.99, 0.98), HEATH = vec3(1.20, 1.02, 1.08);

// It repeats every 2^bits millimetres.
vec4 patternAt(int layer, vec2 at, int bits, float pixel) {
    const float TEXELS = 512.0;
    return 2.0 * textureLod(patterns, vec3(at, layer), log2(pixel * MILLIMETRES * TEXELS) - float(bits)) - 1.0;
}

void cover(inout Surface under, Surface over, float share) {
    under = Surface(mix(under.paint, over.paint, share), mix(under.normal, over.normal, share));
}

// Grass is lush by the water, and dry on the heights and the slopes that face south.
vec3 swardOf(Land land, Grain grain) {
    float slope = length(land.normal.xy), low = 1.0 / (1.0 + 0.12 * max(land.height, 0.0));
    grain.regions = 0.8 * grain.regions + 0.02 + 0.35 * land.normal.y + 0.1 * slope - 0.3 * low;
    vec3 sward = terrainColor(PLAIN) * grass(grain) * mix(vec3(1.0), MEADOW, 0.5 * low);
    sward *= mix(vec3(1.0), STRAW, smoothstep(0.0, 0.55, grain.regions + 0.3 * grain.patches + 0.2 * grain.clumps));
    // Steep ground has lost some of its turf.
    float worn = smoothstep(0.40, 0.68, slope + 0.12 * grain.clumps + 0.12 * grain.tufts + 0.05 * grain.blades);
    return mix(sward, SOIL * (1.0 + 0.15 * grain.blades + 0.2 * grain.specks), 0.65 * worn);
}

// Near, this is the moss under the trees. As they fade with distance it becomes their crowns.
Surface woodsOf(Glance here, Land land, Grain grain) {
    vec3 moss = mix(terrainColor(FOREST) * vec3(1.55, 1.25, 1.1), LITTER, smoothstep(-0.3, 0.6, grain.clumps + 0.7 * grain.tufts + 0.5 * grain.blades));
    moss *= 1.0 + 0.14 * grain.blades + 0.25 * grain.specks;
    vec4 crowns = patternAt(DOMES, onNoise(here.point.xy, 18) + 0.02 * grain.patches, 18, 0.7 * here.mean);
    float conifers = conifersAt(here.point.xy + vec2(view.centre) / MILLIMETRES, land.height, here.mean);
    vec3 leaves = mix(BROADLEAF, NEEDLES, clamp(conifers + 0.35 * crowns.a, 0.0, 1.0));
    leaves *= 0.86 + 0.22 * crowns.b + 0.12 * crowns.a + 0.16 * grain.patches + 0.14 * grain.regions;
    float far = 1.0 - smoothstep(0.3, 1.6, 1.0 / here.pixel);
    return Surface(mix(moss, leaves, far), land.normal + vec3(0.6 * far * crowns.xy, 0.0));
}

Surface rubbleOf(Land land, Grain grain, vec4 stones) {
    vec3 paint = terrainColor(RUBBLE) * (0.86 + 0.13 * stones.b + 0.13 * stones.a + 0.14 * grain.clumps + 0.1 * grain.tufts + 0.08 * grain.specks);
    return Surface(paint, land.normal + vec3(0.55 * stones.xy, 0.0));
}

// Beds of rock, broken into blocks. The pattern lies on whichever upright plane is nearer to the face.
Surface rockOf(Glance here, Land land, Grain grain) {
    const float SPAN = 131.072; // the metres in which it repeats
    vec2 plan = onNoise(here.point.xy, 17), lean = abs(land.normal.xy);
    bool facesEast = lean.x * (1.0 + 0.5 * grain.clumps) > lean.y;
    vec2 face = vec2(facesEast ? plan.y : plan.x, (here.height + 1.2 * grain.patches + 9.0 * grain.regions) / SPAN);
    vec4 beds = noiseAt(face * vec2(0.0, 1.6) + 0.003 * grain.clumps, 16, here.pixel);
    vec4 rough = noiseAt(face * vec2(9.0, 7.0), 14, here.pixel);
    // From afar the beds would be seen to repeat, and crags of a mountain's size take their place.
    float far = smoothstep(0.4, 2.8, here.pixel);
    beds *= (1.0 - far) * clamp(0.7 + 0.9 * grain.regions + 0.5 * grain.patches, 0.25, 1.0);
    rough *= 1.0 - far;
    vec4 crags = far * patternAt(FACETS, onNoise(here.point.xy, 22) + vec2(0.012, 0.008) * grain.regions + here.height / 9000.0, 22, 2.0 * here.pixel);
    // Each bed has joints of its own.
    vec4 blocks = patternAt(FACETS, face * vec2(1.0, 0.6) + vec2(0.012 * beds.b, 0.0) + 0.005 * rough.gb, 17, here.pixel);
    vec3 paint = terrainColor(CLIFF) * mix(vec3(1.10, 1.17, 1.24), vec3(1.36, 1.33, 1.22), smoothstep(-0.4, 0.5, beds.g + 0.3 * rough.r));
    float ledge = smoothstep(0.1, 0.5, beds.b + 0.5 * beds.a + 0.25 * rough.b);
    paint *= 1.03 - 0.2 * ledge + 0.1 * beds.a + 0.1 * blocks.a + 0.3 * blocks.b + 0.08 * rough.b + 0.16 * rough.a + 0.1 * crags.a + 0.2 * crags.b + 0.2 * grain.regions;
    paint = mix(paint, LICHEN, 0.5 * smoothstep(0.15, 0.6, rough.g + 0.4 * rough.a + 0.6 * blocks.y + land.normal.z - 0.8));
    vec2 tilt = 0.6 * blocks.xy + 0.25 * rough.ba - vec2(0.0, 0.3 * ledge - 0.1);
    return Surface(paint, land.normal + vec3(facesEast ? vec2(0.0, tilt.x) : vec2(tilt.x, 0.0), tilt.y) + vec3(0.45 * crags.xy, 0.0));
}

Surface wildsOf(Glance here, Land land, Grain grain, float snowline) {
    float ragged = 0.6 * grain.clumps + 0.5 * grain.tufts + 0.2 * grain.blades, slope = length(land.normal.xy);
    float alpine = smoothstep(-550.0, 0.0, here.height - snowline + 160.0 * grain.regions);
    Surface it = Surface(swardOf(land, grain) * mix(vec3(1.0), HEATH, alpine), land.normal + vec3(0.05 * grain.clumps, 0.05 * grain.tufts, 0.0));
    vec4 stones = patternAt(DOMES, onNoise(here.point.xy, 14) + 0.01 * vec2(grain.tufts, grain.clumps), 14, here.mean);

    // A beach comes and goes along a shore, and is wet at its edge. Far off it is never wider than a line.
    float beach = 1.0 - smoothstep(0.15, 0.45, land.height * (1.0 + 0.15 * here.pixel) + 0.25 * ragged - 0.35 * grain.patches - 0.1);
    float shingle = smoothstep(-0.1, 0.5, grain.clumps - grain.patches - land.height);
    vec3 sand = mix(SAND * (1.0 + 0.05 * grain.blades + 0.1 * grain.specks), rubbleOf(land, grain, stones).paint * 1.1, 0.7 * shingle);
    it.paint = mix(it.paint, sand * mix(0.74, 1.0, smoothstep(0.0, 0.14, land.height)), max(beach, step(land.height, 0.0)));

#ifndef NO_WOODS
    float verge = mix(0.25, 1.6, smoothstep(8.0, 120.0, here.pixel)); // coarse samples miss the edges of woods
    cover(it, woodsOf(here, land, grain), smoothstep(-verge, verge, land.woods + 0.05 + 0.3 * ragged));
    cover(it, rubbleOf(land, grain, stones), smoothstep(-0.15, 0.15, 0.75 * land.rubble + 1.1 * ragged + 0.45 * stones.a - 0.3));
#endif
    // Coarse pages make a cliff less steep than it is.
    float sheer = 0.66 - 0.1 * smoothstep(2.0, 12.0, here.pixel) - 0.25 * alpine;
    cover(it, rockOf(here, land, grain), smoothstep(-0.04, 0.04, slope + 0.11 * ragged - sheer));
    float snow = here.height - snowline + 220.0 * grain.regions + 40.0 * ragged - 250.0 * land.normal.y - 1200.0 * max(slope - 0.5, 0.0);
    cover(it, Surface(SNOW, land.normal), smoothstep(-25.0, 25.0, snow));
    return it;
}
