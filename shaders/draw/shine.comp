// Turns the light that deal.comp summed into what firelightAt reads. An invocation is a cell.
#include "base/invocation.glsl"
#include "draw/deal.glsl"
#include "draw/particles.glsl"

readonly buffer RawLight { uvec4 rawLight[]; };
writeonly buffer Firelight { uvec4 firelight[]; };

const float RIM = 12.0; // cells, over which the light dies away at the map's edge

// Many flames together near full brightness, and keep their hue. The alpha is the share that comes from lamps.
vec4 lightAt(ivec2 corner) {
    corner = min(corner, LIGHT_CELLS - 1);
    ivec2 inside = min(corner, LIGHT_CELLS - 1 - corner);
    vec4 sum = vec4(rawLight[corner.y * LIGHT_CELLS + corner.x]) / LIGHT_STEPS;
    return vec4(sum.rgb / (1.0 + max(sum.r, max(sum.g, sum.b))) * min(float(min(inside.x, inside.y)) / RIM, 1.0), sum.a / max(sum.r + sum.g + sum.b, 1e-3));
}

void main() {
    int at = int(invocation());
    if (at >= LIGHT_CELLS * LIGHT_CELLS) return;
    ivec2 cell = ivec2(at % LIGHT_CELLS, at / LIGHT_CELLS);
    mat4 corners = transpose(mat4(lightAt(cell), lightAt(cell + ivec2(1, 0)), lightAt(cell + ivec2(0, 1)), lightAt(cell + 1)));
    firelight[at] = uvec4(packUnorm4x8(corners[0]), packUnorm4x8(corners[1]), packUnorm4x8(corners[2]), packUnorm4x8(corners[3]));
}
