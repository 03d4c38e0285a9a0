// Paints a drop, which is faint at its sides. An invocation is a pixel.
in vec4 paint;
in float aside;
out vec4 color;

void main() { color = paint * max(1.0 - aside * aside, 0.0); }
