// Counts what spells let be heard: where they are cast, and where they end. An invocation is a place of their pool.
#include "base/invocation.glsl"
#include "draw/ear.glsl"
#include "skill/sighting.glsl"
#include "unit/clock.glsl"

void main() {
    if (invocation() >= params.count) return;
    SpellSighting spell = spellSightingOf(invocation());
    if (!spell.used) return;
    uint age = clock.tick - spell.since;
    bool first = spell.split == 0u && spell.leg == 0u, ended = spell.flown != 0u && age - spell.flown < params.ticks;
    hear(HEARD_CASTS, cellOf(spell.path.from), uint(first && age < params.ticks));
    hear(has(skills[spell.skill], HELPS_ALLIES) ? HEARD_BLESSINGS : HEARD_BLASTS, cellOf(spell.end), uint(ended));
}
