// Lays a sprite on the picture.
#include "draw/particles.glsl"
#include "draw/point.glsl"

const float LARGEST_POINT = 60.0; // pixels; every driver draws one of this size

const Blot NO_BLOT = Blot(vec2(0.0), vec2(0.0), 0.0, 0.0, 0u, 0u);

float flatDepthOf(float ahead) { return 1.0 - 2.0 * view.nearest / max(ahead, 1.001 * view.nearest); }

// A blot that runs between two points, as they are seen from the eye, and counts as so many metres nearer.
// It has no width or colour yet, and no axis if the points fall together.
Blot blotBetween(vec3 tail, vec3 head, float nearer) {
    vec2 from = pixelOf(tail), to = pixelOf(head);
    float back = flatDepthOf(tail.z - nearer), front = flatDepthOf(head.z - nearer);
    return Blot(0.5 * (from + to), 0.5 * (to - from), 0.5 * (back + front), 0.5 * (front - back), 0u, 0u);
}

// Gives a blot the rest, or hides it if it lies off the picture. The axis and the radius are in pixels.
Blot finished(Blot blot, vec2 axis, float radius, vec4 color, uint style) {
    bool shows = all(lessThan(abs(blot.pixel - 0.5 * view.size), 0.5 * view.size + abs(axis) + radius)) && color.a > 0.5 / 255.0;
    return Blot(blot.pixel, shows ? axis : vec2(0.0), blot.depth, blot.slope, packUnorm4x8(color), style | packHalf2x16(vec2(0.0, radius)));
}
