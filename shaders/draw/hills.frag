// Paints and lights ground that has height. An invocation is a pixel.
#include "draw/hills.glsl"

// The normal's east and south. It lights a coarse plot as finely as any.
layout(binding = 33) uniform sampler2DArray slopes;

centroid in vec3 point;
centroid in float flooded;
out vec4 color;

const float GRAZING = 0.02;
const float BLUR = 0.5; // of the slopes, for each metre off the map

void main() {
    float depth = seenFromEye(point).z, pixel = depth / view.focal, spacing = params.spacing / MILLIMETRES;
    vec2 at = ((point.xy - offsetOf(ivec2(0))) / spacing + 0.5) / vec2(textureSize(slopes, 0).xy);
    vec2 form = textureLod(slopes, vec3(at, 0.0), log2(max(pixel, BLUR * pastEdge(point.xy)) / spacing)).rg;
    float sea = pastEdge(point.xy) > -pixel ? flooded : 0.0;
    vec2 lean = (255.0 * form - 128.0) / 127.0 * (1.0 - sea);
    vec3 normal = vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
    float facing = clamp(abs(dot(normal, view.eye.xyz - point)) / depth, GRAZING, 1.0);
    vec3 paint = turfAt(point.xy, pixel, pixel * inversesqrt(facing), sea);
    color = vec4(hazed(litGround(paint, normal, point, glowAt(vec3(point.xy, 0.0))), seenFromEye(point)), 1.0);
}
