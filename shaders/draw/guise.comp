// Works out an animal's height, size and manner. Reads the animal and the ground under it; writes its guise
// and its altitude. An invocation is a slot.
#include "base/invocation.glsl"
#include "draw/look.glsl"
#include "draw/nature.glsl"
#include "ground/ground.glsl"
#include "wildlife/records.glsl"

readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer AllVitals { Vitals vitals[]; };
readonly buffer Deeds { Deed deeds[]; };
readonly buffer Treads { Tread treads[]; };
readonly buffer Facts { uvec2 facts[]; };
readonly buffer Breeds { Breed breeds[]; };
buffer Altitudes { Altitude altitudes[]; };
writeonly buffer Guises { Guise guises[]; };

const float NEWBORN = 0.45; // of a grown one's size
// Shares of its height.
const float SWIMMING = 0.5, WADING = 0.16, CROUCHING = 0.3, BURROWING = 0.12;

uint mannerOf(uint verb, bool aloft, bool moving) {
    if (aloft) return AIRBORNE;
    if (verb == DO_SLEEP && !moving) return DOZING;
    return verb == DO_EAT || verb == DO_DRINK || verb == DO_BITE || verb == DO_THREATEN ? BUSY : AFOOT;
}

// The share of its height that is under water. One that swims feels the ground all round, so that it goes in by degrees.
float immersionAt(ivec2 position, bool swims) {
    const int FEELERS = 6;
    const float SPAN = 1500.0;
    int count = swims ? FEELERS : 1, i = 0;
    float sum = 0.0;
    do {
        float angle = TURN * float(i) / float(FEELERS);
        uint terrain = terrainOf(cellAt(cellOf(max(position + ivec2(vec2(cos(angle), sin(angle)) * (swims ? SPAN : 0.0)), 0))));
        sum += terrain == OPEN_WATER ? SWIMMING : terrain == SHALLOWS ? WADING : 0.0;
    } while (++i < count);
    return sum / float(count);
}

// Between two ticks, if the last frame was of the one before.
float eased(uint slot, float lift) {
    Altitude last = altitudes[slot];
    float before = last.tick == view.tick ? last.before : last.tick + 1u == view.tick ? last.now : lift;
    altitudes[slot] = Altitude(view.tick, lift, before, 0u);
    return mix(lift, before, view.lag);
}

void main() {
    uint slot = invocation();
    if (slot >= view.slots || lives[slot] == VACANT) return;
    uint species = typeOf(badges[slot]);
    Breed breed = breeds[species];
    Motion motion = motions[slot];
    int age = vitals[slot].age, height = treads[slot].height;
    bool alive = lives[slot] > 0, moving = motion.velocity != 0u, aloft = (breed.habits & FLIES) != 0u && (moving || height > 0);
    uint manner = age < 0 ? UNHATCHED : alive ? mannerOf(deeds[slot].act & 15u, aloft, moving) : AFOOT;
    float size = age >= breed.growth ? 1.0 : mix(NEWBORN, 1.0, float(max(age, 0)) / float(max(breed.growth, 1))), tall = size * looks[species].height;

    bool hiding = alive && !moving && (facts[slot].y >> IS_SHELTERED - 32u & 1u) != 0u;
    float sunk = hiding ? BURROWING : immersionAt(motion.position, (breed.habits & SWIMS) != 0u);
    float lift = aloft ? float(height) / MILLIMETRES : -sunk * (alive ? tall : size * looks[species].lying);
    guises[slot] = Guise(eased(slot, lift), size, manner == DOZING ? CROUCHING * tall : 0.0, manner);
}
