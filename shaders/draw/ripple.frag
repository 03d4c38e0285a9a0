// Paints the ring of a splash. An invocation is a pixel.
flat in vec4 paint;
flat in vec4 ring;
out vec4 color;

void main() { color = paint * max(1.0 - abs(length((gl_FragCoord.xy - ring.xy) * ring.zw) - 0.75) * 4.0, 0.0); }
