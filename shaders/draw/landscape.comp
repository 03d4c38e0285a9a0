// Paints the ground of a map's sheet. Reads cells. An invocation is a texel.
#include "base/invocation.glsl"
#include "draw/cells.glsl"
#include "draw/mapsheet.glsl"
#include "draw/stone.glsl"

writeonly buffer Sheet { uint sheet[]; };

// Ground is duller than on the field, so that even a green nation stands out.
const float DIMMING = 0.74, GREYING = 0.22;

ivec2 cellUnder(ivec2 position) { return cellOf(clamp(position, ivec2(0), ground.size - 1)); }

// Buildings are tokens, which may be hidden.
bool isWall(Cell cell) { return roomOf(cell) == 0 && (cell.facts & BUILT) == 0u; }

// Whether a wall crosses the texel round a cell, however thin it is.
bool nearsWall(ivec2 cell) {
    int room = roomOf(cellNear(cell));
    bool near = float(room) < min(0.5 * params.texel / float(ground.cell) + 0.5, float(WALL_HORIZON));
#ifdef NO_BUILDINGS
    return near;
#else
    ivec2 away = ivec2(roomOf(cellNear(cell + ivec2(1, 0))) - roomOf(cellNear(cell - ivec2(1, 0))),
                       roomOf(cellNear(cell + ivec2(0, 1))) - roomOf(cellNear(cell - ivec2(0, 1))));
    return near && isWall(cellNear(cell - sign(away) * room));
#endif
}

#ifdef RELIEF
// Lit from the north-west, as maps are, and paler with height.
vec3 wildsAt(ivec2 position) {
    const vec3 SUMMIT = vec3(0.80, 0.76, 0.64);
    Land land = landOf(leafAt(position));
    vec3 color = mix(terrainColor(PLAIN), terrainColor(FOREST), 0.8 * smoothstep(-0.1, 0.1, land.woods));
    float share = clamp((land.height * 1000.0 + float(WATER_LEVEL) - params.heights.x) / params.heights.y, 0.0, 1.0);
    color = mix(mix(color, SUMMIT, 0.6 * share * share), terrainColor(RUBBLE), smoothstep(-0.1, 0.1, land.rubble));
    color = mix(color, terrainColor(CLIFF), smoothstep(0.62, 0.7, length(land.normal.xy)));
    float slope = -0.7 * params.steepening * (land.normal.x + land.normal.y) / max(land.normal.z, 0.1);
    color *= 1.0 + 0.5 * slope * inversesqrt(1.0 + slope * slope);
    color = mix(color, terrainColor(OPEN_WATER), land.stream);
    return land.height >= 0.0 ? color : terrainColor(land.height > -params.wading / 1000.0 ? SHALLOWS : OPEN_WATER);
}
#endif

// The colour of the terrain, and 1 for a wall.
vec4 probe(ivec2 position) {
    Cell cell = cellAt(cellUnder(position));
#ifdef RELIEF
    uint paint = paintOn(cellUnder(position));
    return vec4(paint == UNPAINTED ? wildsAt(position) : terrainColor(paint), isWall(cell));
#else
    return vec4(terrainColor(terrainOf(cell)), isWall(cell));
#endif
}

void main() {
    uint index = invocation();
    if (!isTexel(index)) return;
    ivec2 at = middleOfTexel(index);
    ivec2 quarter = ivec2(0.25 * params.texel), across = ivec2(quarter.x, -quarter.y);
    vec4 mean = 0.25 * (probe(at - quarter) + probe(at + quarter) + probe(at - across) + probe(at + across));
    vec3 color = DIMMING * mix(mean.rgb, vec3(dot(mean.rgb, vec3(0.3, 0.5, 0.2))), GREYING);
    sheet[index] = ranked(mix(color, STONE, max(mean.a, nearsWall(cellUnder(at)) ? 0.6 : 0.0)), 0u);
}
