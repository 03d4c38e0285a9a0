// Finds the province of a place. The map is kept as runs along its rows, so its memory follows its borders and not its area.
#include "base/arithmetic.glsl"
#include "province/records.glsl"

readonly buffer ProvinceGrids { ProvinceGrid provinceGrid[]; };
readonly buffer ProvinceRows { uint provinceRows[]; }; // the first run of each, and one more
readonly buffer ProvinceRuns { uint provinceRuns[]; };

// A place off the ground has that of the nearest on it.
uint provinceAt(ivec2 position) {
    ProvinceGrid grid = provinceGrid[0];
    uvec2 place = uvec2(max(position, 0));
    uvec2 pixel = min(uvec2(highProduct(place.x, grid.density.x), highProduct(place.y, grid.density.y)), grid.last);
    uint low = provinceRows[pixel.y], high = provinceRows[pixel.y + 1u] - 1u;
    while (low < high) {
        uint middle = (low + high) >> 1;
        if (provinceRuns[middle] >> RUN_BITS > pixel.x) high = middle;
        else low = middle + 1u;
    }
    return provinceRuns[low] & (1u << RUN_BITS) - 1u;
}
