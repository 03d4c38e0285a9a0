// Offers the sprays of the spells: where they start, along their ways and where they end. Reads what throng.comp
// wrote. An invocation is a spell that it listed.
#include "base/invocation.glsl"
#include "draw/spells.glsl"
#include "draw/spray.glsl"
#include "draw/throng.glsl"

uniform AloftRoll { Roll aloftRoll; };
readonly buffer Aloft { uint aloft[]; };
readonly buffer Wakes { Wake wakes[]; };
readonly buffer Throng { uint throng[]; };
readonly buffer Regalias { Regalia regalias[]; };

// Where more than so many spells share a cell, only about that many show in full, by lot. Some more are sparks:
// a small head, a short ribbon and a flash. So a mass battle keeps its colours, and its units can be seen.
const float CALM = 12.0, SPARKS = 60.0, SHYNESS = 1.1;
const float CIRCLING = 2.5; // times that a circular trail feels the crowd, as it covers so much more
const float SPARK_SCALE = 0.5, SPARK_TAIL = 3.5; // the second in metres
const float RECAST_SCALE = 0.6;                  // of its start
const float PIECE_PIXELS = 7.0, FEWEST_PIECES = 3.0, MOST_PIECES = 48.0;

// From 1 down to 0 as the share that may show falls under a spell's lot.
float favourOf(float share, float lot) { return smoothstep(0.8 * lot, lot + 1e-4, share); }

// From afar a spell is faint, so up to twice as many may show; but not to a low eye, which sees them one behind another.
float remotenessOf(vec3 point) {
    const float NEAR_PIXELS = 12.0, FAR_PIXELS = 4.0, LOW = 0.2, STEEP = 0.6; // that a metre spans, and sines
    float far = distance(view.eye.xyz, point);
    return (1.0 - smoothstep(FAR_PIXELS, NEAR_PIXELS, view.focal / far)) * smoothstep(LOW, STEEP, (view.eye.z - point.z) / far);
}

// How much a spell shows in full, and how much at all.
vec2 prominenceOf(Wake wake, float remoteness) {
    vec4 weights;
    uvec4 cells = throngCellsAt(hauntOf(wake), weights);
    float crowd = max(dot(weights, vec4(throng[cells.x], throng[cells.y], throng[cells.z], throng[cells.w])) / THRONG_STEPS, 1.0), lot = 0.999 * whimOf(~wake.identity);
    crowd /= 1.0 + remoteness;
    float felt = skills[skillOf(wake)].trail == CIRCULAR_TRAIL ? max(crowd, CIRCLING * (crowd - CALM)) : crowd;
    return vec2(favourOf(pow(CALM / felt, SHYNESS), lot), favourOf(SPARKS / crowd, lot));
}

// A spell at the frame's moment. Its times are seconds.
struct Sight {
    float age;
    float flown;
    float lain; // since it ended, or below 0
    vec3 head;
    vec3 velocity;
};

Sight sightOf(Wake wake) {
    Sight sight;
    float whole = wake.ticks >> 16 == 0u ? FOR_EVER : float(wake.ticks >> 16) / TICKS_A_SECOND;
    sight.age = secondsAfter(int(wake.ticks & 0xFFFFu));
    sight.flown = min(sight.age, whole);
    sight.lain = sight.age - whole;
    sight.head = spellAt(wake, sight.flown, sight.velocity);
    return sight;
}

// The spray is at the head. Its lanes are those of the mean speed.
void offerTrail(uint source, Spray spray, Emitter emitter, Wake wake, Sight sight, vec2 prominence) {
    const float LONGEST_RIBBON = 40.0; // metres
    float winding = skills[skillOf(wake)].trail == CIRCULAR_TRAIL ? (float(LAPS) - 0.5) * TURN : 1.0;
    float life = float(emitter.life) / TICKS_A_SECOND, speed = max(float(wake.span) / MILLIMETRES * winding / secondsAloft(wake), 1.0);
    bool ribbon = emitter.form == RIBBON_FORM;
    if (ribbon) spray.rests = life = min(life, mix(SPARK_TAIL, LONGEST_RIBBON, prominence.x) / speed);
    spray.since = max(sight.lain, 0.0);
    spray.velocity.w = sight.flown;
    vec3 seen = seenFromEye(spray.at.xyz);
    float span = speed * life, reach = emitter.reach + span;
    if (spray.since >= life || !inSight(seen, reach + float(skills[skillOf(wake)].height) / MILLIMETRES)) return;
    float pixels = view.focal / max(seen.z - 0.5 * reach, view.nearest), width = emitter.size * pixels, detail = detailOf(width);
    float pieces = floor(clamp(span * pixels / PIECE_PIXELS, FEWEST_PIECES, MOST_PIECES)) + 1.0;
    float motes = min(emitter.perMetre * span, float(MOST_TRAILING)) * detail * detail;
    ask(source, spray, ribbon ? pieces : motes, ribbon || width + (emitter.streak + emitter.stretch * speed) * pixels > LARGEST_POINT);
}

// A burst, or what keeps to the head.
void offerBurst(uint source, Spray spray, Emitter emitter) {
    vec3 seen = seenFromEye(spray.at.xyz);
    if (spray.since < 0.0 || spray.since >= float(emitter.life) / TICKS_A_SECOND + emitter.stagger || !inSight(seen, max(emitter.reach, emitter.light))) return;
    float pixels = view.focal / max(seen.z - emitter.reach, view.nearest), width = emitter.size * pixels, detail = emitter.burst == 1u ? 1.0 : detailOf(width);
    ask(source, spray, float(emitter.burst) * detail * detail, emitter.form == FLAT_FORM || width + emitter.streak * pixels > LARGEST_POINT);
}

void main() {
    if (invocation() >= aloftRoll.count) return;
    uint place = aloft[invocation()], source = params.first + place;
    Wake wake = wakes[place];
    float remoteness = remotenessOf(footOf(hauntOf(wake)));
    vec2 prominence = prominenceOf(wake, remoteness);
    Sight sight = sightOf(wake);
    if (prominence.y == 0.0 || sight.age < 0.0) return;
    Regalia regalia = regalias[skillOf(wake)];
    bool split = (wake.flags & WAKE_SPLIT) != 0u, recast = (wake.flags & WAKE_RECAST) != 0u;
    // The splits of a cast share its start, and its end too if that lies round the caster.
    bool starts = !split || recast, ends = starts || !has(skills[skillOf(wake)], ROUND_CASTER);
    vec3 start = footOf(wake.from), end = footOf(wake.end);

    for (uint left = prominence.x > 0.0 ? (1u << regalia.count) - 1u : regalia.plain; left != 0u; left &= left - 1u) {
        uint index = regalia.first + uint(findLSB(left));
        Emitter emitter = emitters[index];
        bool plain = (regalia.plain >> findLSB(left) & 1u) != 0u;
        Spray spray = sprayAt(sight.head, wake.identity);
        spray.emitter = index;
        spray.body.x = place;
        spray.at.w = plain ? mix(SPARK_SCALE * (1.0 + remoteness), 1.0, prominence.x) : 1.0;
        spray.opacity = plain ? prominence.y : prominence.x;
        if (emitter.cause == ON_CAST) {
            spray.at = vec4(start, spray.at.w * (recast ? RECAST_SCALE : 1.0));
            spray.since = starts ? sight.age : -1.0;
        } else if (emitter.cause == ON_LANDING) {
            spray.at.xyz = end;
            spray.since = ends ? sight.lain : -1.0;
        } else if (emitter.cause == ON_HEAD) {
            spray.velocity.xyz = sight.velocity;
            spray.since = sight.lain < 0.0 ? mod(sight.age, 0.5 * float(emitter.life) / TICKS_A_SECOND) : -1.0;
        }
        if (emitter.cause == ON_WAY) offerTrail(source, spray, emitter, wake, sight, prominence);
        else offerBurst(source, spray, emitter);
    }
    settle(source);
}
