// Follows a missile to the moment of the frame.
#include "draw/emitter.glsl"
#include "missile/sighting.glsl"

// Seconds for which a missile that has struck still shows, unless another takes its place. It fades in the last.
const float LYING = 4.0;

struct Glimpse {
    bool shows;
    vec3 at;
    vec3 velocity;
    float flown; // seconds
    float lain;  // seconds since it struck, or below 0
    float left;  // from 1 down to 0, as it fades
};

Glimpse glimpseOf(uint index, Sighting sighting) {
    // Its record outlasts its claim to the place.
    uint phase = flights[index].status >> MISSILE_PHASE_SHIFT & 3u;
    bool struck = phase == MISSILE_STRUCK;
    vec3 at = offsetOf(sighting.position), velocity = metresASecond(sighting.velocity);
    float age = secondsAfter(int(sighting.age)), back = struck ? max(-age, 0.0) : view.lag / TICKS_A_SECOND;
    float flown = struck ? distance(at.xy, offsetOf(sighting.origin).xy) / max(length(velocity.xy), 0.1) - back : age;
    at -= (velocity + vec3(0.0, 0.0, 0.5 * GRAVITY * back)) * back;
    velocity.z += GRAVITY * back;
    bool shows = (struck && age < LYING || phase == MISSILE_FLYING) && flown >= 0.0;
    return Glimpse(shows, at, velocity, flown, struck ? age : -1.0, struck ? min(LYING - age, 1.0) : 1.0);
}
