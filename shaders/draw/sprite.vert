// Chooses a far unit's cell of the atlas, and places it. An invocation is a figure.
#include "draw/glow.glsl"
#include "draw/look.glsl"
#include "draw/point.glsl"

readonly buffer Sprites { Figure sprites[]; };
readonly buffer Spheres { vec4 spheres[]; };
readonly buffer Silhouettes { uint silhouettes[]; };

flat out vec4 place;  // its middle in pixels, and its up over its radius in them
flat out vec4 cell;   // the middle of its cell, the layer and the level
flat out vec4 livery; // with how much of it is left
flat out vec2 stains; // how much of it takes its nation's colour, and that of dust
flat out vec4 light;  // the way to the sun as the cell's normals have it, and the haze
flat out vec4 blot;   // its shadow's middle, and one over its radii
flat out vec3 glow;
#ifdef ANIMALS
flat out float waterline; // in its radii above its middle; what is lower does not show
#endif

const vec2 CELLS = vec2(HEADINGS * ELEVATIONS, SPRITE_ROWS);
const float NO_BLOT = 1e3;
const float SPREAD = 0.5; // pixels

vec3 bearingOf(mat3 axes, float angle) { return axes * vec3(sin(angle), 0.0, cos(angle)); }

// A long shadow would leave the point, and a larger point costs more.
float shadowShare() {
#ifdef NO_SKY
    return 1.0;
#else
    return min(float(LONGEST_SHADOW) / 100.0 * inversesqrt(dot(SHADOWWARD, SHADOWWARD) + 1e-6), 1.0);
#endif
}

// The least square that holds what is painted of a cell, and its blot: its middle, in radii from the cell's, and its side.
// Up is the way that the cell's top lies in the picture, and filtering spreads its paint by so many radii.
vec3 squareRound(uint silhouette, vec2 up, float spread) {
    vec4 edges = (unpackUnorm4x8(silhouette) * (510.0 / float(CELL_SIDE)) - 1.0) * vec4(1.0, -1.0, 1.0, -1.0);
    mat2 turned = mat2(up.y, -up.x, up);
    vec2 middle = turned * (0.5 * (edges.xy + edges.zw)), halves = mat2(abs(up.yx), abs(up)) * (0.5 * abs(edges.zw - edges.xy) + spread);
    vec2 low = middle - halves, high = middle + halves;
    if (blot.x != NO_BLOT) {
        vec2 reach = vec2(length(up.yx / blot.zw), length(up / blot.zw));
        low = min(low, turned * blot.xy - reach);
        high = max(high, turned * blot.xy + reach);
    }
    low = max(low, -1.0);
    high = min(high, 1.0);
    float side = max(high.x - low.x, high.y - low.y);
    return vec3(clamp(0.5 * (low + high), 0.5 * side - 1.0, 1.0 - 0.5 * side), side);
}

void main() {
    Figure figure = sprites[gl_VertexID];
    Look look = lookOf(figure);
#ifdef ANIMALS
    Guise guise = guises[figure.pose >> 8];
    look = resized(look, guise);
    float lift = guise.lift - 0.5 * guise.crouch;
#else
    const float lift = 0.0;
#endif
    mat3 axes = axesOf(figure);
    uint row = figure.pose & 255u;
    // Units change cells at angles of their own, or a seam would run across an army.
    vec3 quirks = unpackUnorm4x8(scramble(figure.pose >> 8)).yzw - 0.5;
    vec4 sphere = spheres[look.model * uint(SPRITE_ROWS) + row] * look.scale;
    vec3 feet = vec3(figure.at, floorAt(figure.at) + lift), above = axes * sphere.xyz, middle = feet + above;
    vec3 toEye = normalize(view.eye.xyz - middle), seen = seenFromEye(middle);

    vec2 level = (toEye * axes).xz + vec2(0.0, 1e-6);
    float angle = atan(level.x, level.y), heading = round(angle * float(HEADINGS) / TURN + 0.5 * quirks.x), rise = asin(clamp(toEye.z, -1.0, 1.0));
    int elevation = clamp(int(round((degrees(rise) - float(LOWEST_ELEVATION)) / float(ELEVATION_STEP) + 0.4 * quirks.y)), 0, ELEVATIONS - 1);
    // From high above, the cell is turned by what its heading misses.
    vec3 bearing = bearingOf(axes, elevation == ELEVATIONS - 1 ? heading * TURN / float(HEADINGS) : angle);
    vec3 up = vec3(-toEye.z * bearing.xy, cos(rise)), right = vec3(bearing.y, -bearing.x, 0.0);

    float radius = sphere.w * view.focal / seen.z, side = min(2.0 * radius, 255.0);
    place = vec4(pixelOf(seen), normalize(vec2(dot(up, view.right.xyz), dot(up, view.up.xyz))) / radius);
    vec2 chosen = vec2(elevation * HEADINGS + (int(heading) & HEADINGS - 1), row);
    cell = vec4((chosen + 0.5) / CELLS, look.model, max(log2(float(CELL_SIDE) / side) - 0.4, 0.0));
    stains = vec2(leaningAt(look.stature * view.focal / seen.z), dustOf(figure));
    livery = vec4(colorOf(figure) * (1.0 + 0.6 * stains.x * quirks.z), 1.0 - sunkOf(figure));
    light = vec4(TO_SUN * mat3(right, up, toEye) * sunAt(feet.xy), hazeAt(seen.z));
    glow = glowAt(above + vec3(figure.at, 0.0));
    vec3 shade = shadowOf(vec3(above.xy, 0.7 * above.z * shadowShare())) - above;
    blot = vec4(dot(shade, right), dot(shade, up), vec2(1.0, 1.0 / max(toEye.z, 0.15)) * sphere.w * sphere.w / (0.5 * above.z + 0.01)) / sphere.w;
#ifdef ANIMALS
    if (guise.lift > 0.0) blot.xy = vec2(NO_BLOT);
    waterline = lift < 0.0 ? -(above.z + lift) / (sphere.w * max(cos(rise), 0.1)) - 0.3 * toEye.z : -1.0;
#endif

    uint silhouette = silhouettes[(look.model * uint(SPRITE_ROWS) + row) * uint(CELLS.x) + uint(chosen.x)];
    vec3 square = 0.5 * side * squareRound(silhouette, place.zw * radius, SPREAD / radius);
#ifdef MARKED
    float marked = markedSide(figure.pose >> 8, feet, place.xy, livery.rgb);
    if (marked > 0.0) square = vec3(0.0, 0.0, clamp(marked, side, 255.0));
#endif
    // Some drivers drop a point whose middle is off the picture. Moved onto it, it still covers what shows.
    vec2 onPicture = clamp(place.xy + square.xy, vec2(0.5), view.size - 0.5);
    float depth = seen.z < view.nearest ? 2.0 : depthOf(seen, sphere.w * (0.1 + 0.7 * cos(rise)) + slackAt(middle, 0.0));
    gl_Position = vec4(2.0 * onPicture / view.size - 1.0, depth, 1.0);
    gl_PointSize = max(square.z, 1.0);
}
