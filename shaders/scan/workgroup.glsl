// A prefix sum over the lanes of a workgroup.

const uint RAKE = 16u;
shared uint laneSums[LANES];
shared uint rakeSums[LANES >> 4];

// Returns the sum of value over the lanes before this one, and over all of them.
// Every lane must call it. A few lanes each rake a row, which takes two barriers and about
// three loads a lane; doubling strides take seven of each.
uvec2 scanLanes(uint value) {
    const uint rakes = uint(LANES) >> 4;
    laneSums[lane()] = value;
    meet();
    uint sum = 0u;
    for (uint i = 0u; i < RAKE && lane() < rakes; i++) {
        uint next = laneSums[lane() * RAKE + i];
        laneSums[lane() * RAKE + i] = sum;
        sum += next;
    }
    if (lane() < rakes) rakeSums[lane()] = sum;
    meet();
    uvec2 sums = uvec2(laneSums[lane()], 0u);
    for (uint i = 0u; i < rakes; i++) {
        uint rake = rakeSums[i];
        sums += uvec2(i < lane() >> 4 ? rake : 0u, rake);
    }
    meet();
    return sums;
}
