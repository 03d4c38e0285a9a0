// Where a unit stands between two ticks.
#include "base/arithmetic.glsl"
#include "draw/figures.glsl"
#include "draw/view.glsl"

vec2 placeOf(Track track) { return offsetOf(track.position) - view.lag * vec2(unpackPair(track.step)) / MILLIMETRES; }

// In 4,096ths of a turn.
uint headingOf(Track track) {
    int turned = int(track.headings - (track.headings >> 16)) << 16 >> 16;
    return uint(int(track.headings) - int(view.lag * float(turned)) + 8) >> 4 & 0xFFFu;
}
