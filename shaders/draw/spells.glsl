// Follows a spell along its way, to any moment since its launch.
#include "draw/emitter.glsl"
#include "draw/floor.glsl"
#include "skill/path.glsl"

const float CHEST = 1.3;        // metres
const float FULL_ARCH = 10.0;   // metres; a shorter way rises less, or it would be a spike
const float VECTOR_ARCH = 0.3;  // of its height. One that passed overhead would not seem to touch those under it

uint skillOf(Wake wake) { return wake.flight >> 16; }

float secondsAloft(Wake wake) { return float(wake.flight & 0xFFFFu) / TICKS_A_SECOND; }

// Where it was so many seconds after its launch, and its velocity then.
vec3 spellAt(Wake wake, float seconds, out vec3 velocity) {
    const int STRIDE = 8; // of progress, between the two points that it is mixed from
    Skill skill = skills[skillOf(wake)];
    Path path = Path(wake.from, Ray(unpackPair(wake.direction), wake.span), wake.phase, wake.bow);
    float whole = max(secondsAloft(wake), 1e-3), share = clamp(seconds / whole, 0.0, 1.0), progress = share * float(WHOLE_WAY);
    int before = min(int(progress) & -STRIDE, WHOLE_WAY - STRIDE);
    vec2 early = offsetOf(pointOn(path, skill, before)), late = offsetOf(pointOn(path, skill, before + STRIDE));
    vec2 at = mix(early, late, (progress - float(before)) / float(STRIDE));
    float arch = 4.0 * float(skill.height) / MILLIMETRES * (skill.targeting == ALONG_VECTOR ? VECTOR_ARCH : 1.0);
    arch *= min(float(wake.span) / MILLIMETRES / FULL_ARCH, 1.0);
    velocity = vec3((late - early) * float(WHOLE_WAY / STRIDE), arch * (1.0 - 2.0 * share)) / whole;
    return vec3(at, floorAt(at) + CHEST + arch * share * (1.0 - share));
}
