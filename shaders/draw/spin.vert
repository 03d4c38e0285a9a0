// Tests the timers on draws. An instance's first triangle covers the target, and the others nothing.
out vec4 paint;

void main() {
    paint = vec4(0.01);
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
