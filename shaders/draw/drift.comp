// Works out a particle's birth, its flight since and its look, and lays it on the picture. Reads its spray
// and emitter; writes its blot. An invocation is a place of the pool.
#include "base/invocation.glsl"
#include "draw/birth.glsl"
#include "draw/blot.glsl"
#include "draw/bolt.glsl"
#include "draw/deal.glsl"
#include "draw/firelight.glsl"

uniform Dealt { Roll dealt; };
readonly buffer Emitters { Emitter emitters[]; };
readonly buffer Owners { uint owners[]; };
readonly buffer Sprays { Spray sprays[]; };
readonly buffer LifeStops { LifeStop lifeStops[]; };
writeonly buffer Blots { Blot blots[]; };

const float LEAST_RADIUS = 0.9; // pixels; a smaller particle is drawn at this, and fainter
const float LEANING = 0.4;
const float SHADING = 0.5;      // of the variety, in brightness

struct Course {
    vec3 at;
    vec3 velocity;
};

// Under a steady force and a drag in proportion to its speed, a particle's path has a closed form.
Course courseOf(Emitter emitter, Birth birth, vec3 start, vec3 outwards, float vigour) {
    vec3 force = emitter.force.xyz * birth.scale;
#ifndef NO_SKY
    force.xy += WIND * emitter.wind * birth.scale;
#endif
    vec3 thrown = (emitter.velocity.xyz + outwards * emitter.velocity.w) * vigour * birth.scale + birth.velocity * emitter.inherit;
    float drag = emitter.force.w, age = birth.age, lost = drag * age, kept = exp(-lost);
    bool slight = lost < 0.05;
    float coasted = slight ? age * (1.0 - 0.5 * lost) : (1.0 - kept) / drag;
    float pushed = slight ? age * age * (0.5 - lost / 6.0) : (age - coasted) / drag;
    vec4 whims = whimsOf(birth.seed + 3u);
    vec3 sway = sin(TURN * (whims.xyz + age * emitter.offset.w * (0.6 + 0.8 * whims.wxy)));
    float share = age * TICKS_A_SECOND / float(emitter.life);
    return Course(start + thrown * coasted + force * pushed + sway * emitter.extent.w * birth.scale * sqrt(share), thrown * kept + force * coasted);
}

Blot blotOf(Spray spray, uint lane) {
    Emitter emitter = emitters[spray.emitter];
    Birth birth = birthOf(spray, emitter, lane);
    vec3 outwards, place = placeIn(emitter, spray, birth, outwards);
#ifdef SPELLS
    vec3 ribbonTail, ribbonHead, fromWay;
    flourish(birth, spray, emitter, lane, ribbonTail, ribbonHead, fromWay);
    if (emitter.cause == ON_WAY) {
        place = vec3(0.0);
        outwards = fromWay;
    }
#endif
    vec4 whims = whimsOf(birth.seed), shares = 1.0 - emitter.variety * whims;
    float lived = birth.age * TICKS_A_SECOND / (float(emitter.life) * shares.x + 1e-3), stop = min(lived, 0.9999) * float(LIFE_STOPS - 1u);
    LifeStop early = lifeStops[spray.emitter * LIFE_STOPS + uint(stop)], late = lifeStops[spray.emitter * LIFE_STOPS + uint(stop) + 1u];
    vec4 color = mix(unpackUnorm4x8(early.color), unpackUnorm4x8(late.color), fract(stop));
    float radius = 0.5 * mix(early.size, late.size, fract(stop)) * shares.y * birth.scale;

    Course course = courseOf(emitter, birth, birth.at + place, outwards, shares.z);
#ifdef SPELLS
    float swirl = emitter.cause == ON_WAY ? 0.0 : emitter.swirl;
    vec2 arm = turnedBy(course.at.xy - birth.at.xy, swirl * birth.age);
    course.at.xy = birth.at.xy + arm;
    course.velocity.xy = turnedBy(course.velocity.xy, swirl * birth.age) + swirl * vec2(-arm.y, arm.x);
#endif
    float under = floorAt(course.at.xy);
    bool landed = course.at.z < under;
    course.at.z = max(course.at.z, under);
    // A trail is drawn out along the way that its source went.
    vec3 streak = landed ? vec3(0.0) : 0.5 * emitter.stretch * (emitter.perMetre > 0.0 || emitter.cause == ON_HEAD ? birth.velocity : course.velocity);
    vec3 tail = course.at - streak, head = course.at + streak;
    bool streaks = emitter.stretch > 0.0;
#ifndef NO_BOLTS
    if (emitter.shape == IN_BOLT) {
        radius *= pieceOfBolt(spray, emitter, lane, tail, head);
        streaks = true;
    }
#endif
#ifdef SPELLS
    bool ribbon = emitter.form == RIBBON_FORM;
    if (ribbon) {
        course.at = tail = ribbonTail;
        head = ribbonHead;
    }
#endif
    vec3 from = seenFromEye(tail), to = seenFromEye(head);
    float ahead = min(from.z, to.z);
    if (!birth.happened || lived >= 1.0 || ahead < view.nearest || radius <= 0.0) return NO_BLOT;

#ifndef NO_SKY
    // The lowest quality keeps a lamp's light, and spares the pixels of its halo.
    if (emitter.cause == ON_LAMP && view.samples == 1u) return NO_BLOT;
#endif

    float glow = float(emitter.style >> 8) / 255.0, haze = hazeAt(ahead), pixels = radius * view.focal / ahead;
    vec3 lit = color.rgb * mix(1.0, shares.w, SHADING) * daylight();
#ifndef NO_FIRELIGHT
    lit += (0.25 + color.rgb) * 0.6 * firelightAt(vec3(course.at.xy, course.at.z - under));
#endif
    color.rgb = glow > 0.0 ? color.rgb : mix(lit, horizonAcross(from.x / from.z), haze);
    // It fades as it nears the eye, where it would fill the picture.
    color.a *= spray.opacity * (1.0 - glow * haze) * min(pixels / LEAST_RADIUS, 1.0) * smoothstep(1.0, 4.0, ahead / radius);
    pixels = max(pixels, LEAST_RADIUS);

    // It counts as being at the near side of its ball, or the ground would cut it off in a line.
    Blot blot = blotBetween(from, to, radius + slackAt(course.at, 0.0));
    float angle = emitter.spin == 0.0 ? 0.0 : TURN * whims.w + emitter.spin * (2.0 * whims.z - 1.0) * (landed ? 0.0 : birth.age), span = length(blot.axis);
    vec2 way = streaks && span > 1e-3 ? blot.axis / span : vec2(sin(angle), cos(angle));
#ifndef NO_SKY
    // What stands upright, as a flame does, leans with the wind.
    if (!streaks && emitter.spin == 0.0) way = normalize(vec2(min(LEANING * emitter.wind, 0.15) * WIND * mat2(view.right.xy, view.up.xy)) + vec2(0.0, 1.0001));
#endif
#ifdef SPELLS
    if (emitter.form == FLAT_FORM) return flatBlotAt(vec3(course.at.xy, under + emitter.offset.z), radius, color, emitter.style);
    if (ribbon) return finished(blot, blot.axis, pixels, color, emitter.style);
#endif
    return finished(blot, way * (span + pixels), pixels, color, emitter.style);
}

void main() {
    uint place = invocation();
    if (place >= dealt.count) return;
    uint owner = owners[place & ~(OWNER_BLOCK - 1u)];
    if (place - sprays[owner].first >= sprays[owner].lanes) owner = owners[place];
    Spray spray = sprays[owner];
    blots[place] = blotOf(spray, place - spray.first);
}
