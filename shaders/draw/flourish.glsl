// What the particles of spells do beyond those of other emitters.
#include "draw/birth.glsl"
#include "draw/blot.glsl"
#include "draw/spells.glsl"

readonly buffer Wakes { Wake wakes[]; };

vec2 turnedBy(vec2 way, float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * way; }

// A point of a strand that winds round a spell's way, so many seconds after its launch, and the way out to there.
vec3 strandAt(Spray spray, Emitter emitter, float seconds, float phase, out vec3 velocity, out vec3 outwards) {
    const float OPENING = 0.12; // seconds, in which it parts from the caster
    vec3 at = spellAt(wakes[emitter.cause == ON_WAY ? spray.body.x : 0u], seconds, velocity);
    float angle = emitter.phase + phase + emitter.swirl * seconds;
    outwards = vec3(normalize(vec2(-velocity.y, velocity.x) + 1e-5) * cos(angle), sin(angle));
    return at + outwards * emitter.extent.xxz * spray.at.w * min(seconds / OPENING, 1.0);
}

// The knots of a ribbon keep to fixed moments of the flight, so that a jagged one does not swim.
vec3 knotOf(Spray spray, Emitter emitter, float knot, float seconds) {
    vec3 velocity, outwards, at = strandAt(spray, emitter, seconds, 0.0, velocity, outwards);
    uint flicker = uint((spray.velocity.w + spray.since) * emitter.offset.w);
    vec3 kink = 2.0 * whimsOf(scramble(spray.seed + spray.emitter + (flicker << 12)) + uint(knot)).xyz - 1.0;
    return at + emitter.offset.xyz + kink * emitter.extent.w * spray.at.w * float(seconds < spray.velocity.w && seconds > 0.0);
}

// Gives a trail's particle its place on the way, or a ribbon's piece its ends. A burst's particle may be born late.
// A ribbon's spray has in rests the seconds that it spans.
void flourish(inout Birth birth, Spray spray, Emitter emitter, uint lane, out vec3 tail, out vec3 head, out vec3 outwards) {
    bool ribbon = emitter.form == RIBBON_FORM;
    float now = spray.velocity.w + spray.since, stride = max(spray.rests, 1e-3) / max(float(spray.lanes) - 1.0, 1.0), knot = floor(now / stride) - float(lane);
    vec2 moments = clamp(vec2(knot, knot + 1.0) * stride, max(now - spray.rests, 0.0), max(spray.velocity.w, now - spray.rests));
    tail = knotOf(spray, emitter, knot, moments.x);
    head = knotOf(spray, emitter, knot + 1.0, moments.y);

    // A ring's particles keep to two strands, and those of any other shape lie anywhere round the way.
    float phase = TURN * (emitter.shape == IN_RING ? 0.5 * float(birth.seed & 1u) : whimOf(birth.seed + 5u));
    vec3 velocity, at = strandAt(spray, emitter, now - birth.age, phase, velocity, outwards);
    if (emitter.cause == ON_WAY) {
        birth.at = at - (emitter.shape == IN_RING ? vec3(0.0) : outwards * emitter.extent.xxz * whimOf(birth.seed + 6u));
        birth.velocity = velocity;
    }
    if (ribbon) {
        birth.age = (now - 0.5 * (moments.x + moments.y)) / max(spray.rests, 1e-3) * float(emitter.life) / TICKS_A_SECOND;
        birth.happened = moments.y > moments.x;
    }
    birth.age -= emitter.stagger * whimOf(birth.seed + 4u);
    birth.happened = birth.happened && birth.age >= 0.0;
    birth.age = max(birth.age, 0.0);
}

// A blot that lies level. A circle is seen as an ellipse, whose axes are found by turning it until its own are square.
Blot flatBlotAt(vec3 middle, float radius, vec4 color, uint style) {
    const float CLEARANCE = 0.06, UNEVENNESS = 0.2; // of its radius: by which it counts as nearer, and hills may rise in it
    vec3 seen = seenFromEye(middle), right = vec3(radius, 0.0, 0.0), away = vec3(-view.right.y, view.right.x, 0.0) * radius * mat3(view.right.xyz, view.up.xyz, view.forward.xyz);
    if (seen.z - radius < view.nearest) return NO_BLOT;
    vec2 across = 0.5 * (pixelOf(seen + right) - pixelOf(seen - right)), along = 0.5 * (pixelOf(seen + away) - pixelOf(seen - away));
    float angle = 0.5 * atan(2.0 * dot(across, along), max(dot(across, across) - dot(along, along), 0.05 * dot(across, across)));
    vec3 axis = away * cos(angle) - right * sin(angle);
    Blot blot = blotBetween(seen - axis, seen + axis, (CLEARANCE + abs(sin(angle))) * radius + slackAt(middle, UNEVENNESS * radius));
    return finished(blot, blot.axis, length(across * cos(angle) + along * sin(angle)), color, style);
}
