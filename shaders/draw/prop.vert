// Places a vertex of a prop.
#include "draw/glow.glsl"
#include "draw/shape.glsl"

out vec4 paint; // and the haze
out vec3 spot;
out vec3 glow;
#ifndef NO_SKY
out float sun;
#endif
#ifndef NO_WOODS
flat out float veil;
#endif

void main() {
    PropVertex vertex = propVertices[gl_VertexID];
    Prop prop = props[vertex.list + uint(gl_InstanceID)];
    spot = shaped(vertex, prop);
    vec3 seen = seenFromEye(spot + vec3(prop.at, floorAt(prop.at + vertex.position.w * spot.xy)));
    vec4 color = unpackUnorm4x8(vertex.color);
    paint = vec4(color.rgb * mix(vec3(1.0), unpackUnorm4x8(prop.tint).rgb, color.a), hazeAt(seen.z));
    glow = glowAt(spot + vec3(prop.at, 0.0));
#ifndef NO_SKY
    sun = sunAt(spot.xy + prop.at);
#endif
#ifndef NO_WOODS
    veil = vertex.pliancy * color.a * float(prop.tint >> VEIL_SHIFT) / 15.0;
#endif
    gl_Position = clipOf(seen);
}
