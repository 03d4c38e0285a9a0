// Lists the buildings and deposits that are on a map's sheet.
#include "draw/mapsheet.glsl"

buffer DraftCommand { uint draftCommand[]; }; // its first word counts vertices
writeonly buffer DraftTokens { Token draftTokens[]; };

void list(Token token) {
    vec2 at = onSheet(token.position), reach = vec2(length(token.halves));
    if (any(lessThan(at, -reach)) || any(greaterThan(at - reach, vec2(params.texels) * params.texel))) return;
    uint place = atomicAdd(draftCommand[0], 6u) / 6u;
    draftTokens[place] = token;
}
