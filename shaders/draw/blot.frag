// Paints a particle from the atlas. An invocation is a pixel.

flat in vec4 place;
flat in vec4 axes;
flat in vec4 tint;
out vec4 color;

layout(binding = 32) uniform sampler2DArray atlas;

void main() {
    vec2 at = (gl_FragCoord.xy - place.xy) * mat2(axes);
    color = max(abs(at.x), abs(at.y)) > 0.5 ? vec4(0.0) : textureLod(atlas, vec3(at + 0.5, place.z), place.w) * tint;
#ifdef SOLID
    if (color.a < 0.4) discard;
    color = vec4(color.rgb / color.a, 1.0);
#endif
}
