// Paints the sky, which rises out of the haze. An invocation is a pixel.
#include "draw/view.glsl"

in vec3 ray;
out vec4 color;

const vec3 ZENITH = vec3(0.30, 0.50, 0.82);

void main() { color = vec4(mix(ZENITH, HAZE, exp2(-6.0 * max(normalize(ray).z, 0.0))), 1.0); }
