// Places a vertex of the ground. An instance is a plot. Its rim hangs down as a skirt, which fills the
// cracks beside a coarser plot, but at the map's edge it runs out level into the haze.
#include "draw/hills.glsl"

centroid out vec3 point;
centroid out float flooded; // which carries the sea on past the edge, where there are no cells

const float OPAQUE_HAZE = 40.0; // the thickness through which nothing shows

void main() {
    Plot plot = plots[gl_InstanceID];
    ivec2 place = ivec2(gl_VertexID % PLOT_ROW, gl_VertexID / PLOT_ROW) - 1, inner = clamp(place, 0, PLOT_SIDE), rim = place - inner;
    ivec2 position = min(plot.corner + inner * plot.square, ground.size);
    ivec2 outward = rim * ivec2(equal(position, max(rim, 0) * ground.size));
    point = footOf(position);
    flooded = float(heightAt(position) <= params.sea);
    point.xy += vec2(outward) * (2.0 * view.hazeFrom + OPAQUE_HAZE / view.hazeRate);
    if (rim != outward) point.z -= params.skirt * distance(point, view.eye.xyz) / view.focal;
    gl_Position = clipOf(seenFromEye(point));
}
