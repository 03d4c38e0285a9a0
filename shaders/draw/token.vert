// Places a building or a deposit on a map. An invocation is a corner of one of its two triangles. The
// first instance is all the rims, so that the pieces of a fence join up in whatever order they are listed.
#include "draw/mapsheet.glsl"

readonly buffer Tokens { Token tokens[]; };

out vec4 places; // in pixels: within the token, and on the screen
flat out vec2 reach;
flat out vec4 bounds;
flat out vec3 paint;

const float LEAST_BUILDING = 1.15, LEAST_DEPOSIT = 1.7, RIM = 0.8; // in lines

void main() {
    Token token = tokens[gl_VertexID / 6];
    bool deposit = token.kind == DEPOSIT_TOKEN, picked = token.kind == CHOSEN_TOKEN, rim = gl_InstanceID == 0;
    vec2 front = deposit ? vec2(sqrt(0.5)) : turned(token.front);
    reach = max(token.halves / params.pixel, params.boldness * (deposit ? LEAST_DEPOSIT : LEAST_BUILDING));
    reach += rim ? params.boldness * (picked ? 2.0 * RIM : RIM) : 0.0;
    vec2 within = (reach + 0.5) * cornerOf(gl_VertexID);
    vec2 middle = 0.5 * (params.area.xy + params.area.zw) + turned(onSheet(token.position) - params.middle) / params.pixel;
    places = vec4(within, middle + within.x * front + within.y * vec2(-front.y, front.x));
    bounds = params.area;
    paint = rim ? vec3(picked ? 1.0 : 0.05) : unpackUnorm4x8(token.paint).rgb;
    gl_Position = clipOf(places.zw);
}
