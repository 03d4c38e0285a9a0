// Lists the deposits of a map's sheet that have something left. An invocation is a lode; the deposits are the first.
#include "base/invocation.glsl"
#include "draw/token.glsl"
#include "economy/records.glsl"

readonly buffer Lodes { Lode lodes[]; };
readonly buffer LodeColors { uvec2 lodeColors[]; };

const float OUTCROP = 2000.0;

void main() {
    uint index = invocation();
    if (index >= params.end) return;
    Lode lode = lodes[index];
    if ((lode.traits & TREE) != 0u || lode.left == 0u) return;
    list(Token(lode.position, vec2(OUTCROP), vec2(0.0), lodeColors[lode.traits & RESOURCE_MASK].x, DEPOSIT_TOKEN));
}
