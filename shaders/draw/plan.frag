// Paints the sandbox's picture of the ground. An invocation is a pixel.
in vec2 share;
out vec4 color;

layout(binding = 32) uniform sampler2DArray picture;

void main() {
    // Texels blend over one pixel only, so that a wall keeps its edge however near the view is.
    vec2 texels = vec2(textureSize(picture, 0).xy);
    vec2 place = share * texels;
    vec2 seam = floor(place + 0.5);
    vec2 sharp = seam + clamp((place - seam) / min(fwidth(place), 1.0), -0.5, 0.5);
    color = textureGrad(picture, vec3(sharp / texels, 0.0), dFdx(share), dFdy(share));
}
