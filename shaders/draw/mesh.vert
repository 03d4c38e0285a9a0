// Places and lights a vertex of a near unit.
#include "draw/glow.glsl"
#include "draw/lamp.glsl"
#include "draw/mesh.glsl"

out vec3 paint;
out float haze;
out vec2 uv;
flat out float layer;
#ifndef NO_ECONOMY
out vec3 deck; // metres under the top of what has been built, metres along its planks, and that top
#endif

const vec3 LAMPLIGHT = vec3(1.0, 0.8, 0.38);

// What is as low as a corpse follows a slope, as feet and foundations should. The rest stays upright.
float floorUnder(Posed it) {
    const float BEND = 0.25; // of its stature
    return mix(floorAt(it.position.xy), floorAt(it.figure.at), clamp((it.position.z - it.look.lying) / (BEND * it.look.stature), 0.0, 1.0));
}

// How brightly a vertex shines as a window. Those of the built-in buildings, and their doorways, have these colours.
float windowAt(Posed it, vec3 color, vec3 normal) {
    const vec3 DARK = vec3(0x26, 0x20, 0x1E) / 255.0, GLASS = vec3(0x7C, 0xF0, 0xDC) / 255.0, FURNACE = vec3(0xFF, 0x8A, 0x1C) / 255.0;
    bool pane = min(distance(color, DARK), min(distance(color, GLASS), distance(color, FURNACE))) < 0.02 && abs(normal.z) < 0.2;
    bool inhabited = has(it.look, HAS_WINDOWS) && it.figure.marks >> 25 == 0u && (it.top == 0.0 || it.top == FINISHED);
    return pane && inhabited ? lampAt(positionOf(it.figure.at)) : 0.0;
}

void main() {
    Vertex vertex = vertices[gl_VertexID];
    Posed it = posed(vertex);
    vec3 normal = it.normal * inversesqrt(max(dot(it.normal, it.normal), 1e-6)), seen = seenFromEye(it.position + vec3(0.0, 0.0, floorUnder(it)));
    vec4 color = unpackUnorm4x8(vertex.color);
    // Less light reaches what is near the ground.
#ifdef ANIMALS
    float open = mix(0.8, 1.0, clamp(2.0 * it.position.z / it.look.height, 0.0, 1.0));
#else
    float open = mix(0.72, 1.0, clamp(it.position.z / 1.3, 0.0, 1.0));
#endif
    vec3 light = lightOn(normal, it.position.xy) * open + glowAt(it.position);
#ifndef NO_SKY
    if (!has(it.look, HAS_WINDOWS)) light += view.nightSight * open;
#endif
    paint = color.rgb * mix(vec3(1.0), colorOf(it.figure), color.a) * light;
    paint = mix(paint, DUST * daylight(), dustOf(it.figure));
#if !defined(NO_SKY) && !defined(NO_BUILDINGS)
    paint = mix(paint, LAMPLIGHT, windowAt(it, color.rgb, normal));
#endif
    haze = hazeAt(seen.z);
    uv = vertex.uv;
    layer = float(vertex.owner >> 16);
#ifndef NO_ECONOMY
    deck = vec3(it.top - it.position.z, dot(it.position.xy - it.figure.at, axesOf(it.figure)[0].xy), it.top);
#endif
    gl_Position = clipOf(seen);
}
