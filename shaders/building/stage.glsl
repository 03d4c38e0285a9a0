// How far a building has collapsed.
#include "unit/records.glsl"

const uint STAGES = 4u;

// 0 while it has over three quarters of its health, one more for each further quarter lost, and STAGES once it has fallen.
uint stageOf(int life, Kind kind) {
    int quarter = kind.health >> 2;
    return uint(life <= 3 * quarter) + uint(life <= 2 * quarter) + uint(life <= quarter) + uint(life <= 0);
}
