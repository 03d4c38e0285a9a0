// Paints the colour that it is given. An invocation is a pixel.
in vec4 paint;
out vec4 color;

void main() { color = paint; }
