// Paints the sky of a scenario that sets none, which rises out of the haze. An invocation is a pixel.
#include "draw/view.glsl"

in vec3 ray;
out vec4 color;

void main() { color = vec4(skyToward(normalize(ray)), 1.0); }
