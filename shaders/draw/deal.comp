// Gives a spray its run of the pool, and adds its light to the cells round it. Reads the prefix sum of
// the sources' lanes; writes owners, light, the sizes of what follows and the peak of demand. An invocation is a spray.
#include "base/invocation.glsl"
#include "draw/deal.glsl"
#include "draw/emitter.glsl"
#include "draw/floor.glsl"

uniform Listed { Roll listed; };
uniform Lighting { LightMap lightMap; };
readonly buffer Emitters { Emitter emitters[]; };
readonly buffer LaneStarts { uint laneStarts[]; };
buffer Sprays { Spray sprays[]; };
writeonly buffer Owners { uint owners[]; };
buffer Demands { Demand demand[]; };
buffer RawLight { uint rawLight[]; };
writeonly buffer Dealt { Roll dealt[]; };
writeonly buffer BlotCommands { Command blotCommands[]; };

// A light spans between these many cells each way.
const float NARROWEST = 1.5, WIDEST = 9.0;
const float BRIGHTNESS = 0.5, FLICKER = 0.2, FLICKERS_A_TICK = 0.35;
const float LAMP = 0.7, SPELL = 0.5;
const float FLASH = 1.5; // a burst is brighter, as it has all its particles at once

void sizeWhatFollows() {
    demand[0].most = demand[0].high > 0u ? NONE : max(demand[0].most, demand[0].low);
    uint all = min(laneStarts[2u * params.sources], params.pool), quads = min(laneStarts[params.sources], all);
    dealt[0] = Roll(all == 0u ? uvec2(0u) : groupsUpTo(all - 1u), 1u, all);
    blotCommands[QUAD_BLOTS] = Command(6u * quads, 1u, 0u, 0u, uvec2(0u), 0u, 0u);
    blotCommands[POINT_BLOTS] = Command(all - quads, 1u, quads, 0u, uvec2(0u), 0u, 0u);
}

void shine(Spray spray, Emitter emitter) {
    float life = float(emitter.life) / TICKS_A_SECOND, reach = emitter.light * spray.at.w, height = spray.at.z - floorAt(spray.at.xy);
    float beat = (float(view.tick & 0xFFFu) - view.lag) * FLICKERS_A_TICK + TURN * whimOf(spray.seed);
    float power = BRIGHTNESS * (1.0 + FLICKER * sin(beat) * sin(2.7 * beat)) * clamp(1.0 - (spray.since - spray.rests) / life, 0.0, 1.0);
    power *= (emitter.burst > 0u ? FLASH : 1.0) * max(1.0 - height * height / (reach * reach + 1e-3), 0.0);
#ifndef NO_MAGIC
    if (emitter.cause >= ON_CAST) power *= SPELL * spray.opacity;
#endif
#ifndef NO_SKY
    // A lamp burns steadily, and is bright, as its building covers the middle of its light.
    if (emitter.cause == ON_LAMP) power = LAMP * spray.opacity * (0.25 + 0.75 * view.gloom * view.gloom);
#endif
    float cells = reach * lightMap.density, radius = clamp(cells, NARROWEST, WIDEST);
    vec3 light = unpackUnorm4x8(emitter.lightColor).rgb * power * min(cells * cells / (radius * radius), 1.0) * LIGHT_STEPS;
    vec2 middle = (spray.at.xy - lightMap.corner) * lightMap.density;
    ivec2 low = ivec2(clamp(ceil(middle - radius), 0.0, float(LIGHT_CELLS))), span = ivec2(clamp(ceil(middle + radius), 0.0, float(LIGHT_CELLS))) - low;
    for (int i = 0; i < (reach > 0.0 && power > 0.0 ? span.x * span.y : 0); i++) {
        ivec2 cell = low + ivec2(i % span.x, i / span.x);
        float near = max(1.0 - distance(vec2(cell), middle) / radius, 0.0);
        uvec3 added = uvec3(light * near * near + 0.5);
        int at = 4 * (cell.y * LIGHT_CELLS + cell.x);
        if (added == uvec3(0u)) continue;
        atomicAdd(rawLight[at], added.r);
        atomicAdd(rawLight[at + 1], added.g);
        atomicAdd(rawLight[at + 2], added.b);
#ifndef NO_SKY
        if (emitter.cause == ON_LAMP) atomicAdd(rawLight[at + 3], added.r + added.g + added.b);
#endif
    }
}

void main() {
    if (invocation() == 0u) sizeWhatFollows();
    if (invocation() >= min(listed.count, params.room)) return;
    Spray spray = sprays[invocation()];
    uint first = spray.first + laneStarts[spray.key], end = min(first + spray.lanes, params.pool);
    sprays[invocation()].first = first;
    for (uint at = first; at < end; at += at % OWNER_BLOCK == 0u ? OWNER_BLOCK : 1u) owners[at] = invocation();
    if (lightMap.shining != 0.0) shine(spray, emitters[spray.emitter]);
}
