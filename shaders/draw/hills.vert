// Places a vertex of the ground. An instance is a plot. Its rim hangs down as a skirt, which fills the
// cracks beside a coarser plot, but at the edge of all pages it runs out level into the haze.
#include "draw/hills.glsl"

centroid out vec3 point;
centroid out vec2 onPage;
centroid out float sunlit;
flat out uint slot;

const float OPAQUE_HAZE = 40.0; // the thickness through which nothing shows
const float SKIRT_PIXELS = 12.0, SKIRT_SAMPLES = 3.0;

// The share of the sun that the hills let through, by a few looks towards it that reach ever farther.
float sunOver(vec3 point, float spacing) {
#ifdef NO_SKY
    const int LOOKS = 3; // so high a sun is hidden only by a cliff
#else
    const int LOOKS = 7;
#endif
    const float PENUMBRA = 0.12;
    vec3 way = TO_SUN / max(length(TO_SUN.xy), 0.01);
    float steepest = -1.0, far = max(2.0 * spacing, 5.0);
    for (int i = 0; i < LOOKS; i++, far *= 1.9) steepest = max(steepest, (floorAt(point.xy + way.xy * far) - point.z) / far);
    return 1.0 - smoothstep(1.0 - 2.0 * PENUMBRA, 1.0 + 2.0 * PENUMBRA, steepest / way.z);
}

void main() {
    Plot plot = plots[gl_InstanceID];
    ivec2 place = ivec2(gl_VertexID % PLOT_ROW, gl_VertexID / PLOT_ROW) - 1, inner = clamp(place, 0, PLOT_SIDE), rim = place - inner;
    ivec2 position = plot.corner + inner * plot.square, at = plot.first + inner * plot.stride;
    ivec2 outward = rim * ivec2(equal(position + ROOT_SIDE, max(rim, 0) * ROOTS_ACROSS * ROOT_SIDE));
    float spacing = float(plot.square) / float(plot.stride) / MILLIMETRES;
    slot = plot.slot;
    onPage = vec2(at);
    point = offsetOf(ivec3(position, surfaceOf(sampleIndex(slot, at))));
    sunlit = sunOver(point, spacing);
    point.xy += vec2(outward) * (2.0 * view.hazeFrom + OPAQUE_HAZE / view.hazeRate);
    float skirt = rim == outward ? 0.0 : SKIRT_PIXELS * distance(point, view.eye.xyz) / view.focal + SKIRT_SAMPLES * spacing;
    gl_Position = clipOf(seenFromEye(point - vec3(0.0, 0.0, skirt)));
}
