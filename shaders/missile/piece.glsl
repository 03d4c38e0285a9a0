// A tick's flight is tested in straight pieces, each short enough to cover few cells and little ground.
#include "missile/flight.glsl"

const int PIECE_BITS = 12; // a piece is at most this long along any axis
const int MOST_PIECE_BITS = 5;

// The logarithm of the number of pieces.
int piecesIn(ivec3 segment) { return min(findMSB(max(widest(segment.xy), abs(segment.z)) >> PIECE_BITS) + 1, MOST_PIECE_BITS); }
