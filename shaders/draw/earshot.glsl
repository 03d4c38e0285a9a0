// What can be heard from a place: a count for each cause, in each ring of distance and each share of the way from left to right.

// These go on, and count those who make them.
const uint HEARD_FEET = 0u;
const uint HEARD_HOOVES = 1u;
const uint HEARD_WHEELS = 2u;
const uint HEARD_SHOUTS = 3u;
const uint HEARD_FLAMES = 4u; // in metres of their width
const uint HEARD_FLIGHTS = 5u;
// These happen, and count the times.
const uint HEARD_BLOWS = 6u;
const uint HEARD_BATTERING = 7u;
const uint HEARD_DEATHS = 8u;
const uint HEARD_COLLAPSES = 9u;
const uint HEARD_BOWS = 10u;
const uint HEARD_ENGINES = 11u;
const uint HEARD_ARROWS = 12u;
const uint HEARD_STONES = 13u;
const uint HEARD_LIGHTNING = 14u;
const uint HEARD_CASTS = 15u;
const uint HEARD_BLASTS = 16u;
const uint HEARD_BLESSINGS = 17u;
const uint HEARD_CAUSES = 18u; // also the gait of a type that moves in silence

// The rings begin at this many metres, and two of them double the distance.
const uint FIRST_RING = 3u;
const uint HEARD_RINGS = 21u;
const uint HEARD_PANS = 9u;

struct EarParams {
    ivec2 position;
    vec2 right;   // as long as it takes for the picture's edges to sound well to the sides
    float height; // in metres. All else is taken to lie on level ground
    uint ticks;   // of which the events count
    uint count;   // of slots, or of places for missiles or spells
    uint unused;
};
