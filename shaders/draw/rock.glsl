// Where a falling rock is at the frame's moment.
#include "draw/emitter.glsl"
#include "draw/floor.glsl"
#include "rockfall/records.glsl"

readonly buffer Rocks { Rock rocks[]; };

const float FALL_SECONDS = float(ROCK_FLIGHT) / TICKS_A_SECOND;

// Since it landed: below 0 while it falls, and for ever for a place that has had none.
float secondsLain(Rock rock) { return rock.lands == 0u ? FOR_EVER : secondsAfter(int(view.tick - rock.lands) - 1); }

vec3 placeOf(Rock rock, float lain) {
    vec3 end = footOf(rock.position), start = footOf(rock.position + unpackPair(rock.source));
    float share = min(1.0 + lain / FALL_SECONDS, 1.0);
    vec2 place = mix(start.xy, end.xy, share);
    return vec3(place, max(mix(start.z, end.z, share * share), floorAt(place)));
}
