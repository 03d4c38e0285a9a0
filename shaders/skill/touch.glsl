// What a spell does to a unit at once. Its first iteration always counts, and ail.comp sees to the rest.
#include "combat/harm.glsl"
#include "skill/skill.glsl"
#include "unit/unit.glsl"

buffer Doses { Dose doses[]; };
buffer DoseBits { uint doseBits[]; };

// A skill as one spell brings it.
struct Payload {
    uint skill;
    uint caster; // a slot, or NONE once that is another's
    uint marks;  // that its caster's hits leave
    int health;
    int mana;
    bool lasts;
    bool harms;
};

Payload payloadOf(Authorship author, Skill skill) {
    Badge badge = badges[author.caster & SLOT_MASK];
    bool same = badge.id == author.id, harms = !has(skill, HELPS_ALLIES);
    return Payload(skillOf(author), same ? author.caster & SLOT_MASK : NONE, same && harms ? statsOf(badge).inflicts : 0u,
                   skill.health, skill.mana, has(skill, LASTING), harms);
}

void touch(Payload payload, uint slot) {
    if (payload.harms) strike(payload.caster, slot, uint(-payload.health), payload.marks);
    if (payload.health > 0) {
        atomicAdd(doses[slot].health.x, payload.health & 0xFFFF);
        atomicAdd(doses[slot].health.y, payload.health >> 16);
    }
    if (payload.mana != 0) {
        atomicAdd(doses[slot].mana.x, payload.mana & 0xFFFF);
        atomicAdd(doses[slot].mana.y, payload.mana >> 16);
    }
    if (payload.lasts) {
        atomicOr(doseBits[slot * arcana.doseWords + (payload.skill >> 5)], 1u << (payload.skill & 31u));
        if (payload.harms && payload.caster != NONE) atomicMax(doses[slot].caster, ticketOf(payload.caster));
    }
    if (payload.lasts || payload.health > 0 || payload.mana != 0) atomicOr(doses[slot].words, DOSED | uint(payload.lasts) << (payload.skill >> 5));
}
