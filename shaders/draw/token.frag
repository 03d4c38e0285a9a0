// Paints a token, as far as it lies in its map's area. An invocation is a pixel.
in vec4 places;
flat in vec2 reach;
flat in vec4 bounds;
flat in vec3 paint;
out vec4 color;

void main() {
    vec2 cover = clamp(reach - abs(places.xy) + 0.5, 0.0, 1.0);
    bool shown = all(greaterThan(places.zw, bounds.xy)) && all(lessThan(places.zw, bounds.zw));
    color = shown ? vec4(paint, 1.0) * cover.x * cover.y : vec4(0.0);
}
