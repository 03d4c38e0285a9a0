// The corners of the boxes that are shown. An invocation is a corner of a triangle.
#include "draw/boxes.glsl"
#include "draw/floor.glsl"
#include "draw/stone.glsl"

readonly buffer ShownBoxes { Box shownBoxes[]; };

struct Corner {
    ivec2 position;
    float height; // above the ground
    vec3 normal;
    bool timber;
};

// The faces are the four sides and then the top.
Corner cornerOf(uint vertex) {
    Box box = shownBoxes[vertex / BOX_VERTICES];
    uint face = vertex % BOX_VERTICES / 6u, corner = 0xDA4u >> 2u * (vertex % 6u) & 3u;
    vec2 across = vec2(corner & 1u, corner >> 1) * 2.0 - 1.0;
    vec2 outward = vec2(face == 0u, face == 1u) - vec2(face == 2u, face == 3u);
    vec3 unit = face == 4u ? vec3(across.x, -across.y, 1.0) : vec3(outward + across.x * vec2(outward.y, -outward.x), across.y);
    ivec2 position = box.corner + abs(box.size) * ivec2(greaterThan(unit.xy, vec2(0.0)));
    float height = unit.z < 0.0 ? 0.0 : box.size.x < 0 ? OBSTACLE_HEIGHT : WALL_HEIGHT;
    return Corner(position, height, vec3(outward, face == 4u), box.size.x < 0);
}
