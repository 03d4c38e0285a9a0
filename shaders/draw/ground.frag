// Paints terrain, walls, obstacles and their shadows, and dims what lies off the map. Reads the ground's
// tiles. An invocation is a pixel.
#include "draw/cover.glsl"
#include "draw/terrain.glsl"

in vec2 offset;
out vec4 color;

const vec3 TIMBER = vec3(0.62, 0.38, 0.20);
const vec3 STONE = vec3(0.66, 0.65, 0.63);
const vec3 SHADE = vec3(0.50, 0.54, 0.62); // what a shadow leaves of each colour
const vec3 BEYOND = vec3(0.10, 0.13, 0.12);

const float SHADOW_LENGTH = 0.9; // metres
const float BEVEL = 0.15;        // metres
const int COURSE_BITS = 9;       // a course of masonry is 2^9 millimetres deep

vec3 planks(ivec2 position) {
    const int WIDTH = 1 << (COURSE_BITS - 1);
    float joint = inside(float((position.x & (WIDTH - 1)) - WIDTH / 8) / MILLIMETRES, params.pixel);
    float legible = smoothstep(2.0, 6.0, float(WIDTH) / (params.pixel * MILLIMETRES));
    return TIMBER * (1.0 + legible * (0.1 * speck(position >> ivec2(COURSE_BITS - 1, COURSE_BITS + 3), 1) - 0.3 * joint));
}

// A pixel at the rim of an obstacle may have its centre beside it.
bool isObstacle(ivec2 position) {
    int reach = int(0.5 * params.pixel * MILLIMETRES);
    uint facts = cellUnder(position).facts;
    for (int corner = 0; corner < 4; corner++) facts |= cellUnder(position + (ivec2(corner & 1, corner >> 1) * 2 - 1) * reach).facts;
    return (facts & OBSTACLE) != 0u;
}

vec3 masonry(ivec2 position) {
    const int DEPTH = 1 << COURSE_BITS;
    const ivec2 BLOCK = ivec2(2 * DEPTH, DEPTH);
    ivec2 staggered = position + ivec2(position.y & DEPTH, 0);
    ivec2 inBlock = staggered & (BLOCK - 1);
    ivec2 toJoint = min(inBlock, BLOCK - inBlock);
    float joint = inside(float(min(toJoint.x, toJoint.y) - DEPTH / 24) / MILLIMETRES, params.pixel);
    float blocks = 0.06 * speck(staggered >> ivec2(COURSE_BITS + 1, COURSE_BITS), 0) - 0.22 * joint;
    float legible = smoothstep(2.0, 6.0, float(DEPTH) / (params.pixel * MILLIMETRES));
    return STONE * (1.0 + legible * blocks + 0.04 * blotches(position, 13) + 0.03 * blotches(position, 11));
}

vec3 withWalls(vec3 field, ivec2 position) {
    float shadowLength = max(SHADOW_LENGTH, 1.5 * params.pixel), bevel = max(BEVEL, params.pixel);
    if (!wallMayBeNear(offset, 1.5 * shadowLength)) return field;
    field *= mix(vec3(1.0), SHADE, cover(offset - 0.6 * shadowLength * SHADOWWARD, shadowLength));
    float wall = cover(offset, params.pixel);
    if (wall == 0.0) return field;
    float lit = 1.0 - cover(offset - bevel, params.pixel), unlit = 1.0 - cover(offset + bevel, params.pixel);
    // The root makes a wall that is thinner than a pixel bolder than its area.
    return mix(field, (isObstacle(position) ? planks(position) : masonry(position)) * (1.0 + 0.3 * lit - 0.3 * unlit), sqrt(wall));
}

void main() {
    ivec2 position = positionOf(offset);
    vec2 past = max(offsetOf(ivec2(0)) - offset, offset - offsetOf(ground.size));
    float outside = max(past.x, past.y);
    float onTheMap = inside(outside, params.pixel);
    vec3 field = terrainAt(position);
    vec3 surround = mix(BEYOND, field, 0.22 * smoothstep(-10.0, 24.0, outside / params.pixel));
    color = vec4(onTheMap > 0.0 ? mix(surround, withWalls(field, position), onTheMap) : surround, 1.0);
}
