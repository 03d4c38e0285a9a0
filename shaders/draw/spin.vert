// Covers the whole target with each instance, to test the timers on draws.
out vec4 paint;

void main() {
    paint = vec4(0.01);
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
