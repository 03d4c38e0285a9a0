// Places a patch of the interface. An invocation is a corner of one of its two triangles.
#include "draw/patch.glsl"

uniform Params { InterfaceParams params; };
readonly buffer Patches { Patch patches[]; };

out vec4 places; // within the patch, and on the screen
flat out vec4 shape;
flat out vec4 bounds;
flat out vec4 paint;
flat out vec3 stamp;

vec2 pairOf(uint word) { return vec2(word & 0xFFFFu, word >> 16); }

void main() {
    Patch part = patches[params.first + uint(gl_VertexID) / 6u];
    uint corner = 0xDA4u >> 2u * (uint(gl_VertexID) % 6u) & 3u;
    // A shape that is turned, or off the grid of pixels, needs room for its soft edge.
    vec2 within = (part.reach + (part.kind == STAMPED ? 0.0 : 0.5)) * (2.0 * vec2(corner & 1u, corner >> 1) - 1.0);
    vec2 pixel = part.middle + within.x * part.along + within.y * vec2(-part.along.y, part.along.x);
    bounds = vec4(pairOf(part.clipFrom), pairOf(part.clipTo));
    if (part.along.x == 1.0 && part.along.y == 0.0) {
        pixel = max(min(pixel, bounds.zw), bounds.xy);
        within = pixel - part.middle;
    }
    places = vec4(within, pixel);
    shape = vec4(part.reach, part.radius, part.stroke);
    paint = unpackUnorm4x8(part.paint);
    paint.rgb *= paint.a;
    stamp = vec3(pairOf(part.texel) + part.reach, part.kind);
    gl_Position = vec4((2.0 * pixel / params.size - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
