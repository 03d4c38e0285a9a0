// Lights a facet of a prop. Its normal is found here, so that facets can share their vertices. An invocation is a pixel.
#include "draw/view.glsl"

in vec4 paint;
in vec3 spot;
in vec3 glow;
out vec4 color;

void main() {
    vec3 normal = cross(dFdy(spot), dFdx(spot));
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    color = vec4(mix(paint.rgb * (lightOf(dot(normal, TO_SUN), normal.z) + glow), HAZE, paint.a), 1.0);
}
