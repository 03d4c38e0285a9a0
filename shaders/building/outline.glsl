// The ground that a unit or a building takes.
#include "base/arithmetic.glsl"
#include "unit/records.glsl"

// From a point to the nearest of a body. It is negative inside.
int gapTo(ivec2 point, Motion body, Kind kind) { return rayOf(body.position - point).span - kind.radius; }
