// Reads a vertex of a prop. An invocation is a vertex of an instance.
#include "draw/floor.glsl"

readonly buffer PropVertices { PropVertex propVertices[]; };
readonly buffer Props { Prop props[]; };

// From the prop's place on the ground.
vec3 shaped(PropVertex vertex, Prop prop) {
    vec3 local = vertex.position.xyz * prop.size.xyy;
    vec2 lean = vec2(cos(prop.lean), sin(prop.lean)), ahead = vec2(cos(prop.heading), sin(prop.heading));
    local.xz = mat2(lean.x, -lean.y, lean.y, lean.x) * local.xz;
    return vec3(mat2(ahead, -ahead.y, ahead.x) * local.xy + vertex.pliancy * swayOf(prop.at, local.z), local.z + prop.height);
}
