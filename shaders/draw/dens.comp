// Lists the burrows and nests that are in sight. Reads haunts and breeds; writes props. An invocation is a home.
#include "base/invocation.glsl"
#include "draw/wildprop.glsl"

uniform Params { DenParams params; };
readonly buffer Haunts { Haunt haunts[]; };
readonly buffer Breeds { Breed breeds[]; };

const float FAINTEST_HOMES = 1.5; // pixels a metre
const vec3 SOIL = vec3(0.50, 0.41, 0.28);

void main() {
    uint home = invocation(), species = 0u;
    while (species < params.speciesCount && home - breeds[species].firstHome >= breeds[species].homes) species++;
    if (species == params.speciesCount) return;
    Breed breed = breeds[species];
    Spot spot = spotAt(haunts[home].position);
    float radius = float(breed.radius) / MILLIMETRES;
    vec3 soil = SOIL * (0.9 + 0.2 * spot.whims.y);
    if ((breed.habits & BURROWS) != 0u) {
        // A warren is larger than a lone burrow.
        float size = min(radius * (1.2 + 0.6 * sqrt(float(breed.mostAdults))), 1.5);
        show(EARTH_SHAPE, spot, size, soil, FAINTEST_HOMES);
        show(MOUND_SHAPE, spot, size, soil, 2.0 * FAINTEST_HOMES);
    } else if (breed.incubation > 0) {
        show(NEST_SHAPE, spot, min(2.0 * radius, 2.0), vec3(1.0), FAINTEST_HOMES);
    }
}
