// Lists each spell that may show, notes its way, and counts it among those round it. Reads the pool of spells; writes
// that list, wakes and the throng. An invocation is a place of that pool.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "draw/emitter.glsl"
#include "draw/throng.glsl"
#include "skill/sighting.glsl"

writeonly buffer Wakes { Wake wakes[]; };
writeonly buffer Aloft { uint aloft[]; };
buffer Throng { uint throng[]; };

void main() {
    if (invocation() >= params.count) return;
    SpellSighting spell = spellSightingOf(invocation());
    // The tick of its launch is the last that has run when the view's is one more.
    int age = int(view.tick - spell.since) - 1;
    if (!spell.used || age < 0 || spell.flown != 0u && age > int(spell.flown + SPELL_LINGER)) return;
    Path path = spell.path;
    Wake wake = Wake(path.from, packPair(path.way.direction), path.way.span, path.phase, path.bow, spell.flight | spell.skill << 16, spell.identity,
                     spell.end, uint(age) | spell.flown << 16, uint(spell.split != 0u) * WAKE_SPLIT | uint(spell.leg != 0u) * WAKE_RECAST);
    wakes[invocation()] = wake;
    aloft[placeOnRoll()] = invocation();
    vec4 weights;
    uvec4 cells = throngCellsAt(hauntOf(wake), weights), added = uvec4(weights * THRONG_STEPS + 0.5);
    atomicAdd(throng[cells.x], added.x);
    atomicAdd(throng[cells.y], added.y);
    atomicAdd(throng[cells.z], added.z);
    atomicAdd(throng[cells.w], added.w);
}
