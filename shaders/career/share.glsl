// The health that is the same share of a new greatest health as life was of the old. It is
// rounded to the nearest, so a rise and then its end leave it exactly as it was. Nobody dies of it.
int keepingShare(int life, int was, int now) {
    uint rest, low, divisor = uint(was);
    umulExtended(uint(min(life, was)), uint(now), rest, low);
    // Long division. Both are below 2^30, so the rest never overflows, and the quotient fits.
    for (int bit = 0; bit < 32; bit++) {
        rest = rest << 1 | low >> 31;
        low = low << 1 | uint(rest >= divisor);
        rest -= rest >= divisor ? divisor : 0u;
    }
    return max(int(low) + int(2u * rest >= divisor), 1);
}
