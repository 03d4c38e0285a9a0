// The colour of the ground: grass, and the terrains that are painted over it.
#include "draw/cover.glsl"
#include "draw/noise.glsl"

readonly buffer TerrainColors { uint terrainColors[]; };

// What grass becomes, as multiples of the plain's own colour.
const vec3 LUSH = vec3(0.785, 0.898, 0.850);
const vec3 DRY = vec3(1.220, 1.095, 1.156);
const vec3 EARTH = vec3(1.351, 1.006, 1.326);

const int CROWN_BITS = 12; // trees stand about 2^12 millimetres apart

// The blotches at a place, from the widest to the finest.
struct Grain {
    float regions, patches, clumps, tufts, blades;
};

vec3 grass(Grain grain) {
    float dryness = 0.5 + grain.regions + 0.14 * grain.patches + 0.08 * grain.clumps;
    float wear = smoothstep(0.72, 1.05, dryness + 0.08 * grain.clumps + 0.06 * grain.tufts);
    return mix(mix(LUSH, DRY, dryness), EARTH, 0.7 * wear) * (1.0 + 0.035 * grain.tufts + 0.04 * grain.blades);
}

// The light on the crowns of trees, around 0.
float canopy(ivec2 position) {
    const float SPACING = float(1 << CROWN_BITS);
    ivec2 first = position - (1 << (CROWN_BITS - 1)) >> CROWN_BITS;
    vec2 nearest = vec2(1.0);
    for (int i = 0; i < 4; i++) {
        ivec2 plot = first + ivec2(i & 1, i >> 1);
        vec2 fromTrunk = vec2(position - (plot << CROWN_BITS)) / SPACING - 0.5 - 0.3 * vec2(speck(plot, 2), speck(plot, 3));
        if (dot(fromTrunk, fromTrunk) < dot(nearest, nearest)) nearest = fromTrunk;
    }
    float light = 0.3 - 0.5 * dot(nearest, SHADOWWARD) - 1.3 * dot(nearest, nearest);
    return max(light, -0.35) * smoothstep(1.5, 5.0, SPACING / (params.pixel * MILLIMETRES));
}

vec3 colorOf(uint terrain, ivec2 position, Grain grain) {
    vec3 color = unpackUnorm4x8(terrainColors[terrain]).rgb;
    if (terrain == PLAIN) return color * grass(grain);
    if (terrain == FOREST) return color * (1.0 + canopy(position) + 0.12 * grain.patches + 0.1 * grain.tufts);
    if (terrain == OPEN_WATER) return color * (1.0 + 0.2 * grain.regions + 0.03 * grain.patches + 0.03 * grain.clumps * grain.tufts);
    if (terrain == MUD) return color * (1.0 + 0.08 * grain.patches - 0.2 * smoothstep(0.2, 0.7, grain.clumps + 0.4 * grain.tufts) + 0.04 * grain.blades);
    return color * (1.0 + 0.03 * grain.patches + 0.03 * grain.tufts + 0.04 * grain.blades);
}

// The terrain with the most weight among the four nearest cells wins, which rounds off their steps.
vec3 terrainAt(ivec2 position) {
    Grain grain = Grain(0.12 * blotches(position, 21) + 0.26 * blotches(position, 17) + 0.2 * blotches(position, 16), blotches(position, 14),
                        blotches(position, 12), blotches(position, 10), 0.7 * blotches(position, 8) + blotches(position, 6));
    ivec2 shifted = clamp(position, ivec2(0), ground.size) + (ground.cell >> 1), corner = cellOf(shifted);
    vec2 t = vec2(shifted - corner * ground.cell) / float(ground.cell);
    vec4 weights = vec4((1.0 - t.x) * (1.0 - t.y), t.x * (1.0 - t.y), (1.0 - t.x) * t.y, t.x * t.y);
    uvec4 terrains;
    for (int i = 0; i < 4; i++) {
        Cell cell = nearestCell(corner - 1 + ivec2(i & 1, i >> 1));
        terrains[i] = terrainOf(cell);
        // A wall hides its terrain, so the ground beside it runs up to its foot.
        if (roomOf(cell) == 0 && (cell.facts & OBSTACLE) == 0u) weights[i] *= 0.001;
    }
    uint best = terrains.x, second = terrains.x;
    float most = 0.0, next = 0.0;
    for (int i = 0; i < 4; i++) {
        float weight = dot(weights, vec4(equal(terrains, uvec4(terrains[i]))));
        if (terrains[i] != best && weight > next) {
            second = terrains[i];
            next = weight;
        }
        if (weight > most) {
            second = best;
            next = most;
            best = terrains[i];
            most = weight;
        }
    }
    vec3 color = colorOf(best, position, grain);
    if (next == 0.0) return color;
    float blur = clamp(params.pixel * MILLIMETRES / float(ground.cell), 0.15, 1.0);
    return mix(colorOf(second, position, grain), color, min(0.5 + 0.5 * (most - next) / (most + next) / blur, 1.0));
}
