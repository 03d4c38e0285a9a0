// Lines of sight over the ground.
#include "ground/ground.glsl"

const int FINE_BITS = 12; // a line is traced in these fractions of a cell
const int SHORT_STRIDE = 3 << (FINE_BITS - 2);
const int MAX_STRIDES = 160;

ivec2 fineOf(ivec2 position) {
    ivec2 cell = cellOf(position);
    return (cell << FINE_BITS) + cellOf((position - cell * ground.cell) << FINE_BITS);
}

// Whether every cell on the line, but the first, has the clearance. It strides as far as each
// cell's room allows. A line that needs more than MAX_STRIDES counts as blocked.
bool sees(ivec2 from, ivec2 to, uint gauge) {
    uint clearance = clearanceIn(gauge);
    if (ground.walled == 0u) return true;
    ivec2 at = fineOf(from);
    Ray line = rayOf(fineOf(to) - at);
    int margin = 1 + int((clearance + CLEARANCE_PER_CELL - 1u) >> 4);
    int room = roomOf(cellAt(at >> FINE_BITS));
    for (int i = 0; i < MAX_STRIDES; i++) {
        int safe = (room - margin) << FINE_BITS;
        if (line.span <= max(safe, 0)) return true;
        int stride = min(max(safe, SHORT_STRIDE), line.span);
        ivec2 was = at >> FINE_BITS;
        at += along(line.direction, stride);
        line.span -= stride;
        ivec2 now = at >> FINE_BITS;
        Cell cell = cellAt(now);
        room = roomOf(cell);
        if (safe > 0 || now == was) continue;
        if (clearanceOf(cell) < clearance) return false;
        bool diagonal = now.x != was.x && now.y != was.y;
        if (diagonal && !(admits(ivec2(now.x, was.y), clearance) && admits(ivec2(was.x, now.y), clearance))) return false;
    }
    return false;
}

// Whether no wall would stop a blow.
bool inView(ivec2 from, ivec2 to) { return sees(from, to, 1u); }
