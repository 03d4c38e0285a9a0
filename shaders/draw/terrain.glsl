// The colour of ground that has terrains or walls.
#include "draw/cells.glsl"
#include "draw/grass.glsl"
#include "draw/stone.glsl"

// What the cells around a point add up to.
struct Blend {
    vec3 color;
    vec4 kinds; // the shares of plain, forest, mud and water
    vec3 built; // and of wall, obstacle and building
    float room; // cells to the nearest of those
    vec2 away;  // the way in which that grows
    float weight;
    vec2 cell;  // where the point is
    float wild, shallows; // on a map with relief: the shares that are not painted, and that are painted so
};

const vec3 YARD = vec3(0.55, 0.47, 0.35), TRODDEN = vec3(0.63, 0.55, 0.39);

// Whether it is of wall, obstacle or building.
bvec3 standsOn(Cell cell) {
    bool building = (cell.facts & BUILT) != 0u, obstacle = (cell.facts & OBSTACLE) != 0u && !building;
    return bvec3(roomOf(cell) == 0 && !obstacle && !building, obstacle, building);
}

// A higher power of the weights rounds off the steps of the cells, and keeps the borders narrow.
void add(inout Blend blend, ivec2 corner, ivec2 side, float near) {
    Cell it = cellNear(corner + side - 1);
    bvec3 stands = standsOn(it);
    // A wall hides its terrain, so the ground beside it runs up to its foot.
    float weight = stands.x ? 1e-6 : near * near + 1e-4;
#ifdef RELIEF
    uint terrain = paintOn(corner + side - 1);
    blend.wild += terrain == UNPAINTED ? weight : 0.0;
    blend.shallows += terrain == SHALLOWS ? weight : 0.0;
#else
    uint terrain = terrainOf(it);
#endif
    blend.color += weight * terrainColor(terrain);
    blend.kinds += weight * vec4(equal(uvec4(terrain), uvec4(PLAIN, FOREST, MUD, OPEN_WATER)));
    blend.built += near * vec3(stands);
    blend.room += near * float(roomOf(it));
    blend.away += vec2(2 * side - 1) * float(roomOf(it));
    blend.weight += weight;
}

// Whether the nearest thing that stands is a wall or an obstacle, as far as one look towards it tells.
bool nearsWall(Blend blend) {
#ifdef NO_BUILDINGS
    return true;
#else
    vec2 way = blend.away / max(max(abs(blend.away.x), abs(blend.away.y)), 1.0);
    return any(standsOn(cellNear(ivec2(floor(blend.cell - way * blend.room)))).xy);
#endif
}

float ripplesOf(Grain grain) { return 0.15 * grain.regions + 0.06 * grain.tufts; }

// Townsfolk wear the grass away round what stands, so that the yards of neighbours join up.
float wearOf(Blend blend, Grain grain) {
    const float REACH = 5000.0, BAREST = 0.8; // the first in millimetres
    float far = max(blend.room * float(ground.cell) / REACH, blend.room / float(WALL_HORIZON));
    return BAREST * (1.0 - smoothstep(0.25, 1.0, far * (1.0 + 0.5 * grain.clumps + 0.4 * grain.tufts + 0.2 * grain.blades))) * (1.0 - smoothstep(0.8, 1.0, far));
}

Blend blendAt(vec2 offset) {
    float side = float(ground.cell);
    ivec2 shifted = clamp(positionOf(offset), ivec2(0), ground.size) + (ground.cell >> 1), corner = cellOf(shifted);
    vec2 t = vec2(shifted - corner * ground.cell) / side;
    Blend blend = Blend(vec3(0.0), vec4(0.0), vec3(0.0), 0.0, vec2(0.0), 0.0, vec2(corner) + t - 0.5, 0.0, 0.0);
    add(blend, corner, ivec2(0, 0), (1.0 - t.x) * (1.0 - t.y));
    add(blend, corner, ivec2(1, 0), t.x * (1.0 - t.y));
    add(blend, corner, ivec2(0, 1), (1.0 - t.x) * t.y);
    add(blend, corner, ivec2(1, 1), t.x * t.y);
    return blend;
}

float smoothGrain(Grain grain) { return 0.05 * grain.patches + 0.05 * grain.tufts + 0.08 * grain.specks; }

vec3 paintOf(Blend blend, Grain grain) {
    vec4 kinds = blend.kinds / blend.weight;
    float forest = 0.45 * grain.clumps + 0.4 * grain.tufts + 0.2 * grain.specks, water = ripplesOf(grain);
    float mud = 0.1 * grain.patches - 0.2 * smoothstep(0.1, 0.5, grain.clumps + 0.5 * grain.tufts) + 0.1 * grain.blades;
    float shade = 1.0 + dot(kinds.yzw, vec3(forest, mud, water)) + (1.0 - dot(kinds, vec4(1.0))) * smoothGrain(grain);
    return blend.color / blend.weight * mix(vec3(shade), grass(grain), kinds.x);
}

// Adds what stands on ground of some colour, and the marks that it leaves on the share of that which is grassy.
vec3 builtOn(vec3 color, Blend blend, Grain grain, float pixel, float grassy) {
    float side = float(ground.cell), other = smoothGrain(grain);
#ifndef NO_ECONOMY
    color = mix(color, TRODDEN * (1.0 + 2.0 * other), grassy * wearOf(blend, grain));
#endif
#ifndef NO_BUILDINGS
    color = mix(color, YARD * (1.0 + 2.0 * other), smoothstep(0.05, 0.45, blend.built.z * (1.0 + grain.tufts + grain.blades)));
#endif

    // Walls that are too far to stand up lie flat. One that is thinner than a pixel is drawn bolder than its area.
    float cells = pixel * MILLIMETRES / side, built = blend.built.x + blend.built.y;
    float cover = clamp((built - 0.5) / min(cells, 1.0) + 0.5, 0.0, 1.0);
    if (cells > 1.0 && blend.room < min(0.6 * cells, float(WALL_HORIZON) - 0.1) && nearsWall(blend)) cover = max(cover, 0.6);
    color *= mix(0.72, 1.0, clamp((blend.room - 0.5) * side / 700.0, 0.0, 1.0));
    return mix(color, blend.built.y > blend.built.x ? TIMBER : STONE, cover);
}
