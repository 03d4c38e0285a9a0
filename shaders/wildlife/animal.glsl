// What most passes of wildlife read: who an animal is, its species, and the time.
#include "unit/clock.glsl"
#include "unit/records.glsl"
#include "wildlife/records.glsl"

uniform Range { Habitat habitat; };
uniform Season { Almanac almanac; };
readonly buffer Breeds { Breed breeds[]; };

// The purposes of random numbers.
const uint FOR_TREE = FOR_WILDLIFE;
const uint FOR_GLANCE = FOR_WILDLIFE + 1u;
const uint FOR_SPOT = FOR_WILDLIFE + 2u;
const uint FOR_HOME = FOR_WILDLIFE + 3u;
const uint FOR_LITTER = FOR_WILDLIFE + 4u;
const uint FOR_SEX = FOR_WILDLIFE + 5u;
const uint FOR_VIGOUR = FOR_WILDLIFE + 6u;
const uint FOR_SPAN = FOR_WILDLIFE + 7u;
const uint FOR_ROUNDING = FOR_WILDLIFE + 8u;
const uint FOR_CROP = FOR_WILDLIFE + 9u;

uint speciesOf(Badge badge) { return badge.marks & 15u; }

bool hasHabit(Breed breed, uint habits) { return (breed.habits & habits) != 0u; }

bool inSet(uint member, uint set) { return (set >> member & 1u) != 0u; }

bool holds(uvec2 facts, uint fact) { return inSet(fact & 31u, fact < 32u ? facts.x : facts.y); }

// The bit of a fact in its word.
uint bitIf(bool truth, uint fact) { return uint(truth) << (fact & 31u); }

uint verbOf(uint act) { return act & 15u; }

uint thingOf(uint act) { return act >> THING_SHIFT & 15u; }

uint paceOf(uint act) { return act >> PACE_SHIFT & 3u; }

uint homeOf(Temper temper) { return temper.home & ~HOMELESS; }

bool isHomeless(Temper temper) { return (temper.home & HOMELESS) != 0u; }

// A temper's clocks count beats. A cry is the hops that it has left, above the beats for which it lasts.
const int FRIGHT = 0;
const int TRUCE = 1;
const int BREATH = 2;
const int CRY = 3;
const int HOPS_SHIFT = 4;

uvec4 clocksOf(Temper temper) { return uvec4(temper.clocks) >> uvec4(0u, 8u, 16u, 24u) & 255u; }

uint packClocks(uvec4 clocks) { return clocks.x | clocks.y << 8 | clocks.z << 16 | clocks.w << 24; }

// A number from the first of a range to the last.
int drawnFrom(ivec2 range, uint random) { return range.x + int(highProduct(random, uint(range.y - range.x + 1))); }

// Exact up to 250 m on each axis, and never less than that beyond.
int distanceOf(ivec2 offset) { return roughLength(clamp(offset, -250000, 250000)); }

bool isKnown(ivec2 place) { return place != ivec2(0); }
