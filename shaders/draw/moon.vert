// One triangle over the moon and its glow. An invocation is a corner.
#include "draw/moon.glsl"

out vec2 radii; // from its middle

void main() {
    float angle = TURN * float(gl_VertexID) / 3.0;
    radii = 2.0 * GLOW_RADII * vec2(cos(angle), sin(angle));
    gl_Position = clipOf(seenFromEye(view.eye.xyz + 1000.0 * wayPast(radii))).xyww;
    gl_Position.z *= 0.9999999; // or rounding would clip it here and there
}
