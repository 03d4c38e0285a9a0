// Paints a panel. An invocation is a pixel.
in vec2 texel;
out vec4 color;

layout(binding = 32) uniform sampler2DArray picture;

void main() { color = texelFetch(picture, ivec3(texel, 0), 0); }
