// The colour of ground that has terrains or walls.
#include "draw/grass.glsl"
#include "draw/stone.glsl"
#include "ground/ground.glsl"

readonly buffer TerrainColors { uint terrainColors[]; };

// What the cells around a point add up to.
struct Blend {
    vec3 color;
    vec4 kinds; // the shares of plain, forest, mud and water
    vec2 built; // and of wall and obstacle
    float room; // cells to the nearest of those
    float weight;
};

// A higher power of the weights rounds off the steps of the cells, and keeps the borders narrow.
void add(inout Blend blend, ivec2 cell, float near) {
    Cell it = cellAt(clamp(cell, ivec2(0), cellOf(ground.size - 1)));
    bool obstacle = (it.facts & OBSTACLE) != 0u, wall = roomOf(it) == 0 && !obstacle;
    // A wall hides its terrain, so the ground beside it runs up to its foot.
    float weight = wall ? 1e-6 : near * near + 1e-4;
    blend.color += weight * unpackUnorm4x8(terrainColors[terrainOf(it)]).rgb;
    blend.kinds += weight * vec4(equal(uvec4(terrainOf(it)), uvec4(PLAIN, FOREST, MUD, OPEN_WATER)));
    blend.built += near * vec2(wall, obstacle);
    blend.room += near * float(roomOf(it));
    blend.weight += weight;
}

vec3 terrainAt(vec2 offset, Grain grain, float pixel) {
    float side = float(ground.cell);
    ivec2 shifted = clamp(positionOf(offset), ivec2(0), ground.size) + (ground.cell >> 1), corner = cellOf(shifted);
    vec2 t = vec2(shifted - corner * ground.cell) / side;
    Blend blend = Blend(vec3(0.0), vec4(0.0), vec2(0.0), 0.0, 0.0);
    add(blend, corner - 1, (1.0 - t.x) * (1.0 - t.y));
    add(blend, corner - ivec2(0, 1), t.x * (1.0 - t.y));
    add(blend, corner - ivec2(1, 0), (1.0 - t.x) * t.y);
    add(blend, corner, t.x * t.y);

    vec4 kinds = blend.kinds / blend.weight;
    float forest = 0.45 * grain.clumps + 0.4 * grain.tufts + 0.2 * grain.specks, water = 0.15 * grain.regions + 0.06 * grain.tufts;
    float mud = 0.1 * grain.patches - 0.2 * smoothstep(0.1, 0.5, grain.clumps + 0.5 * grain.tufts) + 0.1 * grain.blades;
    float other = 0.05 * grain.patches + 0.05 * grain.tufts + 0.08 * grain.specks;
    float shade = 1.0 + dot(kinds.yzw, vec3(forest, mud, water)) + (1.0 - dot(kinds, vec4(1.0))) * other;
    vec3 color = blend.color / blend.weight * mix(vec3(shade), grass(grain), kinds.x);

    // Walls that are too far to stand up lie flat. One that is thinner than a pixel is drawn bolder than its area.
    float cells = pixel * MILLIMETRES / side, built = blend.built.x + blend.built.y;
    float cover = clamp((built - 0.5) / min(cells, 1.0) + 0.5, 0.0, 1.0);
    if (cells > 1.0 && blend.room < min(0.6 * cells, float(WALL_HORIZON) - 0.1)) cover = max(cover, 0.6);
    color *= mix(0.72, 1.0, clamp((blend.room - 0.5) * side / 700.0, 0.0, 1.0));
    return mix(color, blend.built.y > blend.built.x ? TIMBER : STONE, cover);
}
