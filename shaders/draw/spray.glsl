// Asks the pool for a source's particles. A pass that includes this runs twice. The first run sums what all
// sources want, and the second lists their sprays, all thinned alike until they fit.
#include "draw/emitter.glsl"
#include "draw/blot.glsl"
#include "base/roll.glsl"

#ifndef ALWAYS_IN_FULL
#define ALWAYS_IN_FULL false
#endif

readonly buffer Emitters { Emitter emitters[]; };
buffer Demands { Demand demand[]; };
writeonly buffer Sprays { Spray sprays[]; };
writeonly buffer LaneCounts { uint laneCounts[]; };

const float FEW_LANES = 16.0;

// What this invocation's source has asked for.
uint quadLanes = 0u, pointLanes = 0u, spraysAsked = 0u;

// A source that stands still at a place, and has always been there.
Spray sprayAt(vec3 place, uint seed) {
    return Spray(vec4(place, 1.0), vec4(0.0, 0.0, 0.0, FOR_EVER), uvec2(0u), 0.0, 0.0, 0.0, seed, 0u, NONE, 0u, 0u, 0u, 1.0);
}

// A number that is whole but for a float's error stays so.
uint roundedByChance(float number, uint seed) { return uint(number) + uint(fract(number) > mix(0.001, 0.999, whimOf(seed))); }

// As lanes are rounded by chance, a full pool is aimed four deviations short.
float shareKept() {
    if (params.listing == 0u) return 1.0;
    float wanted = float(demand[0].high) * 4294967296.0 + float(demand[0].low);
    float room = float(demand[0].sprays > params.room ? params.room : params.pool);
    return wanted <= room ? 1.0 : max(room - 2.0 * sqrt(room), 0.5 * room) / wanted;
}

// The share of a spray's particles, each way, that is kept when they span so many pixels.
float detailOf(float width) { return width < FEWEST_PIXELS ? 0.0 : min(width / FULL_PIXELS, 1.0); }

// Large particles are quads.
void ask(uint source, Spray spray, float wanted, bool large) {
    uint lanes = roundedByChance(float(roundedByChance(wanted, ~spray.seed + spray.emitter)) * shareKept(), spray.seed * 3u + spray.emitter);
    if (lanes == 0u) return;
    spray.key = large ? source : params.sources + source;
    spray.first = large ? quadLanes : pointLanes;
    spray.lanes = lanes;
    quadLanes += large ? lanes : 0u;
    pointLanes += large ? 0u : lanes;
    spraysAsked++;
    if (params.listing == 0u) return;
    uint place = placeOnRoll();
    if (place < params.room) sprays[place] = spray;
}

// The speed and the scale are the most that the source has had within a life, and the girth is that of its body.
void offer(uint source, Spray spray, uint index, Emitter emitter, float speed, float scale, float girth) {
    float life = float(emitter.life) / TICKS_A_SECOND;
    bool bolt = emitter.shape == IN_BOLT;
    spray.emitter = index;
    // A few lanes are rounded up, and birthOf skips lives to keep the rate. By chance, a slow source might never emit.
    float rate = emitter.rate + emitter.perMetre * speed;
    spray.topRate = rate * life < FEW_LANES ? ceil(0.999 * rate * life) / life : rate;
    if (spray.since < 0.0 || spray.since >= spray.rests + life || speed < emitter.leastSpeed) return;
    if (whimOf(spray.seed + index) >= emitter.chance) return;

    vec3 seen = seenFromEye(spray.at.xyz);
    float reach = emitter.reach * scale + girth + speed * life;
    if (!inSight(seen, max(reach, emitter.light * scale))) return;
    float pixels = view.focal / max(seen.z - reach, view.nearest), width = emitter.size * scale * pixels;
    float detail = bolt || ALWAYS_IN_FULL ? 1.0 : detailOf(width);
    float wanted = min(float(emitter.burst) + spray.topRate * life, float(MOST_LANES)) * detail * detail;
    ask(source, spray, wanted, bolt || width + (emitter.streak * scale + emitter.stretch * speed) * pixels > LARGEST_POINT);
}

// Comes after all of a source's offers.
void settle(uint source) {
    if (spraysAsked == 0u) return;
    if (params.listing != 0u) {
        laneCounts[source] = quadLanes;
        laneCounts[params.sources + source] = pointLanes;
        return;
    }
    uint lanes = quadLanes + pointLanes;
    if (atomicAdd(demand[0].low, lanes) > ~lanes) atomicAdd(demand[0].high, 1u);
    atomicAdd(demand[0].sprays, spraysAsked);
}
