// Adds a star's light. An invocation is a pixel.
flat in vec4 paint;
flat in vec3 spot;
out vec4 color;

void main() { color = paint * max(1.0 - distance(gl_FragCoord.xy, spot.xy) * spot.z, 0.0); }
