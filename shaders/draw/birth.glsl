// When and where a particle is born.
#include "draw/emitter.glsl"
#include "draw/floor.glsl"
#include "draw/trace.glsl"

readonly buffer Traces { Trace traces[]; };

struct Birth {
    bool happened;
    float age;     // seconds
    uint seed;
    vec3 at;       // of its source then, as are the rest
    vec3 velocity;
    float scale;
};

// A traced unit's place against its present one, and its fire, so many seconds before the frame.
vec3 retraced(Spray spray, float seconds, out vec2 velocity) {
    Trace trace = traces[spray.slot == NONE ? 0u : spray.slot];
    ivec2 here = positionOf(spray.at.xy);
    uint ticks = max(params.period, 1u);
    float period = float(ticks) / TICKS_A_SECOND, latest = secondsAfter(int(view.tick % ticks));
    uint back = uint(clamp((seconds - latest) / period, 0.0, float(TRACE_MARKS - 2u)));
    bool fresh = seconds < latest;
    vec3 later = fresh ? vec3(0.0, 0.0, spray.at.w) : readMark(markIn(trace, back), here), earlier = readMark(markIn(trace, fresh ? 0u : back + 1u), here);
    float share = fresh ? seconds / latest : (seconds - latest) / period - float(back);
    velocity = fresh ? spray.velocity.xy : (later.xy - earlier.xy) / period;
    return vec3(mix(later.xy, earlier.xy, share), mix(later.z, earlier.z, min(share, 1.0)));
}

Birth birthOf(Spray spray, Emitter emitter, uint lane) {
    const uint GOLDEN = 0x9E3779B9u;
    uint seed = scramble(spray.seed + spray.emitter * GOLDEN);
    if (emitter.burst > 0u) return Birth(true, spray.since, scramble(seed + lane), spray.at.xyz, spray.velocity.xyz, spray.at.w);

    // Whole lives are counted in integers, as a float would lose the late ticks.
    float lives = 1.0 + (float(view.tick % emitter.life) - view.lag) / float(emitter.life) + float(seed + lane * GOLDEN >> 8) / 16777216.0;
    float age = fract(lives) * float(emitter.life) / TICKS_A_SECOND, before = age - spray.since, moving = max(before, 0.0);
    vec3 pull = vec3(0.0, 0.0, emitter.cause == ON_FLIGHT && spray.velocity.xyz != vec3(0.0) ? GRAVITY * moving : 0.0);
    Birth birth = Birth(before >= -spray.rests && before <= spray.velocity.w, age, scramble(scramble(seed + lane) + view.tick / emitter.life + uint(lives)),
                        spray.at.xyz - (spray.velocity.xyz + 0.5 * pull) * moving, before < 0.0 ? vec3(0.0) : spray.velocity.xyz + pull, spray.at.w);
#ifndef NO_TRACES
    if (spray.slot != NONE) {
        vec3 then = retraced(spray, age, birth.velocity.xy);
        birth.at = spray.at.xyz + vec3(then.xy, floorAt(spray.at.xy + then.xy) - floorAt(spray.at.xy));
        birth.scale = emitter.cause == ON_FIRE ? then.z : birth.scale;
    }
#endif
    float speed = length(birth.velocity);
    birth.happened = birth.happened && speed >= emitter.leastSpeed && whimOf(~birth.seed) * spray.topRate <= emitter.rate + emitter.perMetre * speed;
    return birth;
}

// A place in the emitter's shape, from its source, and the way outwards from there.
vec3 placeIn(Emitter emitter, Spray spray, Birth birth, out vec3 outwards) {
    uint first = scramble(birth.seed + 1u), second = scramble(birth.seed + 2u);
    vec3 whims = vec3(unpackUnorm2x16(first), unpackUnorm2x16(second).x), even = 2.0 * whims - 1.0;
    bool level = emitter.shape == IN_DISC || emitter.shape == IN_RING;
    float up = level ? 0.0 : even.y;
    outwards = vec3(vec2(cos(TURN * whims.x), sin(TURN * whims.x)) * sqrt(max(1.0 - up * up, 0.0)), up);
    float depth = emitter.shape == IN_RING ? 1.0 : pow(whims.z + 1e-6, level ? 0.5 : 1.0 / 3.0);
    vec3 place = (emitter.shape == IN_BOX ? even : outwards * depth) * emitter.extent.xyz * birth.scale;
    if (emitter.shape == IN_BODY) {
        vec2 inside = even.xy * unpackHalf2x16(spray.body.x), pose = unpackHalf2x16(spray.body.y), ahead = vec2(cos(pose.y), sin(pose.y));
        // Most of a body lies low.
        place = vec3(ahead * inside.x + vec2(-ahead.y, ahead.x) * inside.y, pose.x * whims.z * whims.z);
        outwards = normalize(vec3(place.xy, 0.01));
    } else if (emitter.shape == IN_BOX) {
        outwards = normalize(even + 1e-4);
    }
    return place + emitter.offset.xyz * birth.scale;
}
