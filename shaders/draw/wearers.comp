// Offers the sprays of the units and buildings. An invocation is one that scout.comp listed.
#include "base/invocation.glsl"
#include "building/stage.glsl"
#include "draw/burden.glsl"
#include "draw/lamp.glsl"
#include "draw/rise.glsl"
#include "draw/smoulder.glsl"
#include "draw/spray.glsl"
#include "draw/wearer.glsl"

uniform Scouted { Roll scouted; };
readonly buffer Wearers { uint wearers[]; };
readonly buffer Fittings { uint fittings[]; };
buffer Ruins { Ruin ruins[]; }; // only read, but no texture is left for it

// Shares of a unit's height.
const float SMOKE_HEIGHT = 0.7, BLOW_HEIGHT = 0.65, RUIN_HEIGHT = 0.1;
const float BLOW_REACH = 0.35;    // metres beyond its body
const float USUAL_BUILDING = 5.0; // the radius of one whose fall has a scale of 1
const float STAGE_SCALE = 0.6;    // of a lost stage, against the fall

// The most speed, and the largest fire, that a trace shows within so many ticks.
vec2 peaksOf(Trace trace, ivec2 position, uint ticks) {
    vec3 later = readMark(trace.newer.x, position);
    vec2 peaks = vec2(0.0, later.z);
    for (uint back = 1u; back < min(ticks / params.period + 2u, TRACE_MARKS); back++) {
        vec3 mark = readMark(markIn(trace, back), position);
        peaks = max(peaks, vec2(distance(mark.xy, later.xy) * TICKS_A_SECOND / float(params.period), mark.z));
        later = mark;
    }
    return peaks;
}

// Since a building fell or else last lost a stage, or below 0 for any other unit.
int ticksSinceCollapse(uint slot, Kind kind, int life) {
    if (params.ruinous == 0u || !isBuilding(kind)) return -1;
    return life <= 0 ? -life : int(view.tick) - ruins[slot].tick;
}

void main() {
    if (invocation() >= scouted.count) return;
    uint slot = wearers[invocation()], source = params.first + slot;
    Badge badge = badges[slot];
    Kind kind = presentStatsOf(badge, slot);
    // Flames and dust keep to what has been built.
    float unbuilt = unbuiltOf(burdenOf(slot, badge));
    if (unbuilt > 0.0) kind.stature = int(topOf(unbuilt, float(kind.stature) / MILLIMETRES) * MILLIMETRES);
    Outfit outfit = outfitOf(badge);
    Motion motion = motions[slot];
    Trace trace = traceOf(slot);
    int life = lives[slot], blow = ticksSinceBlow(fighters[slot], kind), collapse = ticksSinceCollapse(slot, kind, life);
    float radius = float(kind.radius) / MILLIMETRES, stature = float(kind.stature) / MILLIMETRES, heading = float(motion.heading & 0xFFFFu) * (TURN / 65536.0);
    float fire = fireOf(slot, badge, kind, motion, life), topSpeed = metresASecond(ivec3(kind.speed)).x;
    vec3 velocity = metresASecond(ivec3(life < 0 ? ivec2(0) : unpackPair(motion.velocity), 0)), lagged = velocity * view.lag / TICKS_A_SECOND;

    Spray body = sprayAt(footOf(motion.position) - lagged, scramble(badge.id));
    body.velocity.xyz = velocity;
    vec2 outline = isBuilding(kind) ? vec2(unpackPair(kind.footprint)) / MILLIMETRES : vec2(radius);
    body.body = uvec2(packHalf2x16(outline), packHalf2x16(vec2(stature, heading)));

    for (uint i = 0u; i < outfit.count; i++) {
        uint index = fittings[outfit.first + i];
        Emitter emitter = emitters[index];
        Spray spray = body;
        bool traced = trace.older.w == badge.id && (emitter.cause == ON_UNIT || emitter.cause == ON_FIRE);
        vec2 peaks = max(vec2(length(velocity), fire), traced ? peaksOf(trace, motion.position, emitter.life) : vec2(0.0));
        spray.slot = traced ? slot : NONE;
        float scale = 1.0;
        if (emitter.cause == ON_UNIT) {
            spray.since = life > 0 ? 0.0 : max(secondsAfter(-life), 0.0);
        } else if (emitter.cause == ON_FIRE) {
            spray.at += vec4(0.0, 0.0, emitter.shape == IN_BODY ? 0.0 : stature * (life > 0 ? SMOKE_HEIGHT : RUIN_HEIGHT), fire - 1.0);
            scale = peaks.y;
#ifndef NO_SKY
        } else if (emitter.cause == ON_CHIMNEY) {
            // Its offset is in shares of the building, and placeIn adds it again as metres.
            vec2 ahead = vec2(cos(heading), sin(heading));
            spray.at.xyz += vec3(mat2(ahead, -ahead.y, ahead.x) * (emitter.offset.xy * outline), emitter.offset.z * stature) - emitter.offset.xyz;
            spray.seed += index;
            scale = float(unbuilt == 0.0 && life > 0 && stageOf(life, kind) < 2u);
        } else if (emitter.cause == ON_LAMP) {
            spray.opacity = unbuilt == 0.0 && life > 0 ? lampAt(motion.position) : 0.0;
            spray.at.w = scale = spray.opacity > 0.0 ? sqrt(radius / USUAL_BUILDING) : 0.0;
#endif
        } else if (emitter.cause >= ON_BLOW) {
            int ticks = emitter.cause == ON_BLOW ? blow : emitter.cause == ON_COLLAPSE ? collapse : life > 0 ? -1 : -life;
            spray.since = secondsAfter(ticks);
            spray.seed = scramble(spray.seed + view.tick - uint(ticks));
            spray.at.xyz -= velocity * spray.since;
            if (emitter.cause == ON_BLOW) spray.at.xyz += vec3(vec2(cos(heading), sin(heading)) * (radius + BLOW_REACH), BLOW_HEIGHT * stature);
            if (emitter.cause == ON_COLLAPSE) spray.at.w = scale = sqrt(radius / USUAL_BUILDING) * (life > 0 ? STAGE_SCALE : 1.0);
        }
        // Its lanes are those of its top speed, or they would come and go as it slows.
        bool stirs = peaks.x >= emitter.leastSpeed && (emitter.perMetre == 0.0 || emitter.rate > 0.0 || peaks.x > 0.0);
        float speed = emitter.perMetre > 0.0 ? max(topSpeed, peaks.x) : peaks.x;
        for (uint node = 0u, nodes = !stirs ? 0u : emitter.cause == ON_FLAME ? nodesOf(badge, kind) : 1u; node < nodes; node++) {
            if (MAY_BURN && emitter.cause == ON_FLAME) {
                Blaze blaze = blazeOf(slot, node, badge, kind, motion, life);
                scale = float(blaze.size) / MILLIMETRES;
                spray.at = vec4(offsetOf(blaze.position) - lagged.xy, body.at.z + float(blaze.height) / MILLIMETRES * (life > 0 || isBuilding(kind) ? 1.0 : RUIN_HEIGHT), scale);
                spray.seed = scramble(body.seed + node);
            }
            if (scale > 0.0) offer(source, spray, index, emitter, speed, scale, emitter.shape == IN_BODY ? radius + stature : 0.0);
        }
    }
    settle(source);
}
