// Integer arithmetic that is the same on every device, and the same in every direction.

const uint NONE = 0xFFFFFFFFu;

// A direction is a vector whose length is 1 << DIRECTION_BITS.
const int DIRECTION_BITS = 14;

// The only division. A test build fails here on a zero divisor.
uint quotient(uint dividend, uint divisor) { return dividend / (divisor + WITHIN(0, divisor)); }

// Never give it two constants: Mesa 22.3's OpenGL compiler works that out as 0.
uint highProduct(uint a, uint b) {
    uint high, low;
    umulExtended(a, b, high, low);
    return high;
}

// Divides by a power of two, rounding halves away from zero. A bare shift rounds
// down, which would drift crowds to the north-west.
int shrink(int x, int bits) { return (x + (1 << (bits - 1)) + (x >> 31)) >> bits; }
ivec2 shrink(ivec2 v, int bits) { return (v + (1 << (bits - 1)) + (v >> 31)) >> bits; }

// 2^24 / x within 0.4%, for x from 1 to 65,535. Inner loops use it because no device
// divides integers quickly: a line, then one Newton step.
int reciprocal(int x) {
    int exponent = findMSB(x);
    int mantissa = x << (15 - exponent);
    int estimate = 46261 - (mantissa * 15420 >> 15);
    estimate = estimate * (65536 - (mantissa * estimate >> 15)) >> 15;
    return (estimate << 9) >> exponent;
}

int widest(ivec2 v) { return max(abs(v.x), abs(v.y)); }

// The length within 0.5%, for components below 2^20: the farthest of three tangents to the circle.
int roughLength(ivec2 v) {
    int major = widest(v), minor = min(abs(v.x), abs(v.y));
    return (max(major * 1020 + minor * 134, max(major * 950 + minor * 394, major * 816 + minor * 626)) + 512) >> 10;
}

// Beyond every range, and still short enough for roughLength.
const int OUT_OF_RANGE = 1000000;

int roughDistance(ivec2 a, ivec2 b) { return roughLength(clamp(a - b, -OUT_OF_RANGE, OUT_OF_RANGE)); }

// A vector as a direction and a length.
struct Ray {
    ivec2 direction;
    int span;
};

// Good to one part in 10,000, for components below 2^29. The direction of zero is zero.
Ray rayOf(ivec2 v) {
    int excess = findMSB(widest(v) | 1) - DIRECTION_BITS;
    int down = max(excess, 0), up = max(-excess, 0);
    ivec2 scaled = sign(v) * (abs(v) << up >> down);
    uint estimate = uint(max(roughLength(scaled), 1));
    uint span = (estimate + quotient(uint(scaled.x * scaled.x + scaled.y * scaled.y), estimate) + 1u) >> 1;
    int inverse = int(quotient((1u << 30) + (span >> 1), span));
    return Ray(shrink(scaled * inverse, 30 - DIRECTION_BITS), int((span << down) + (1u << up >> 1)) >> up);
}

// The direction of v within 0.1%, with no division: a rough one, then a Newton step on its length.
ivec2 directionOf(ivec2 v) {
    int excess = findMSB(widest(v) | 1) - DIRECTION_BITS;
    ivec2 scaled = sign(v) * (abs(v) << max(-excess, 0) >> max(excess, 0));
    ivec2 rough = shrink(scaled * reciprocal(max(roughLength(scaled), 1)), 24 - DIRECTION_BITS);
    int shortfall = (1 << 2 * DIRECTION_BITS) - rough.x * rough.x - rough.y * rough.y;
    return rough + shrink(rough * (shortfall >> DIRECTION_BITS), DIRECTION_BITS + 1);
}

// The vector of that length, below 2^17, in a direction.
ivec2 along(ivec2 direction, int span) { return shrink(direction * span, DIRECTION_BITS); }

// The part of v, below 2^16, that lies in a direction.
int component(ivec2 v, ivec2 direction) { return shrink(v.x * direction.x + v.y * direction.y, DIRECTION_BITS); }

// A quarter turn clockwise, as the map is drawn.
ivec2 rightOf(ivec2 direction) { return ivec2(-direction.y, direction.x); }

// v, shortened to within 1% of limit if it is longer. Its length must be below 2^16.
ivec2 roughlyAtMost(ivec2 v, int limit) {
    int span = roughLength(v);
    return span > limit ? shrink(v * (limit * reciprocal(max(span, 1)) >> 10), 14) : v;
}

// The direction of v within 1%, for a length below 2^16.
ivec2 roughDirection(ivec2 v) { return shrink(v * reciprocal(max(roughLength(v), 1)), 24 - DIRECTION_BITS); }

// A cell's place in a table, whose size is a power of two, round which the rows of cells wrap.
// A row starts the golden section of the table after the last.
uint wrappedIndex(ivec2 cell, uint mask) { return uint(cell.x) + uint(cell.y) * (0x9E3779B9u >> 1 >> 30 - findMSB(mask) | 1u) & mask; }

// Two signed 16-bit numbers in a word.
uint packPair(ivec2 v) { return uint(v.x) & 0xFFFFu | uint(v.y) << 16; }
ivec2 unpackPair(uint word) { return ivec2(int(word << 16) >> 16, int(word) >> 16); }

// A bijection of words in which every input bit reaches every output bit.
uint scramble(uint x) {
    x = (x ^ x >> 16) * 0x7FEB352Du;
    x = (x ^ x >> 15) * 0x846CA68Bu;
    return x ^ x >> 16;
}
