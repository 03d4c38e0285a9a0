// A far unit is drawn as a point, which costs a quarter of a quad's vertices.
#include "draw/view.glsl"

// From the bottom left.
vec2 pixelOf(vec3 seen) { return 0.5 * view.size + seen.xy * view.focal / seen.z; }

// The smaller a unit is, the more of it takes its nation's colour, so that armies can be told apart from any height.
#ifdef ANIMALS
float leaningAt(float pixels) { return 0.0; }
#else
float leaningAt(float pixels) { return 0.75 * (1.0 - smoothstep(0.0, 20.0, pixels)); }
#endif

// The depth of a point. Those lower in the picture win, or points that are seen from straight above would tie.
float depthOf(vec3 seen, float nearer) {
    float belowTop = 0.5 * view.size.y / view.focal * seen.z - seen.y;
    return 1.0 - 2.0 * view.nearest / max(seen.z - nearer - 0.002 * belowTop, 1.001 * view.nearest);
}
