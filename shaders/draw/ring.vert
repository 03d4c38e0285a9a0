// Lays a corner of a mark on the ground. A unit's faces the camera, and a building's follows its sides.
#include "draw/emblems.glsl"

out vec2 spot;        // in the radii of its corners
flat out vec4 figure; // half its straight sides in those, its shape, and half the width of its line in pixels
flat out vec4 paint;

const float BUILDING_MARGIN = 0.7; // metres
const float HOVER_GROWTH = 1.25;
const float LEAST_HOVER = 6.0, LEAST_MARGIN = 2.5, FRINGE = 4.0; // pixels
const float LIFT = 0.03, DIP = 0.1;                              // metres, and a share of its size by which it may cut a slope

void main() {
    Emblem emblem = emblemOfVertex();
    Hull hull = hullOf(emblem);
    uint emphasis = emblem.marks >> 22 & 3u;
    bool building = hull.ring == 0.0, hovered = emphasis == HOVERED;
    float pixel = marking.scale * max(seenFromEye(vec3(emblem.at, floorAt(emblem.at))).z, view.nearest) / view.focal;
    float radius = building ? max(BUILDING_MARGIN, LEAST_MARGIN * pixel) : hull.ring;
    if (hovered) radius = max(HOVER_GROWTH * radius, building ? radius + LEAST_MARGIN * pixel : LEAST_HOVER * pixel);

    float heading = float(emblem.marks & 0xFFFu) * (TURN / 4096.0);
    vec2 ahead = building ? vec2(cos(heading), sin(heading)) : view.right.xy, sides = building ? hull.halves : vec2(0.0);
    uint shape = emblem.marks >> 20 & 3u;
    vec2 local = cornerOfVertex() * (sides + (shape == HOSTILE ? WIDEST_OUTLINE : 1.0) * radius + FRINGE * pixel);
    vec2 at = emblem.at + local.x * ahead + local.y * vec2(-ahead.y, ahead.x);
    vec3 laid = vec3(at, floorAt(at) + LIFT), seen = seenFromEye(laid);
    seen *= 1.0 - slackAt(laid, DIP * length(local)) / length(seen) - 0.002;

    spot = local / radius;
    figure = vec4(sides / radius, shape, marking.scale * (hovered ? 0.7 : clamp(0.07 * radius / pixel, building ? 1.0 : 0.7, 1.6)));
    paint = vec4(hovered ? vec3(1.0) : healthColorOf(unpackHalf2x16(emblem.state).y), emphasis == FAINT ? FAINTNESS : 1.0);
    gl_Position = emphasis == UNMARKED ? vec4(2.0, 2.0, 2.0, 1.0) : clipOf(seen);
}
