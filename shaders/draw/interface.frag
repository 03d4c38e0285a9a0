// Paints a patch of the interface. An invocation is a pixel.
in vec4 places;
flat in vec4 shape;
flat in vec4 bounds;
flat in vec4 paint;
flat in vec3 stamp;
out vec4 color;

layout(binding = 32) uniform sampler2DArray atlas;

void main() {
    vec2 past = abs(places.xy) - shape.xy + shape.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.z;
    float cover = clamp(0.5 - outside, 0.0, 1.0) * (shape.w > 0.0 ? clamp(0.5 + outside + shape.w, 0.0, 1.0) : 1.0);
    bool shown = all(greaterThan(places.zw, bounds.xy)) && all(lessThan(places.zw, bounds.zw));
    color = shown ? paint * (stamp.z > 0.0 ? texelFetch(atlas, ivec3(stamp.xy + places.xy, 0), 0) : vec4(cover)) : vec4(0.0);
}
