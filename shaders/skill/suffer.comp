// Gives a unit its new boost, and the health and mana that spells bring or take. It keeps its share of a
// greatest health that has changed. Reads reckonings; writes boosts, lives, mana and wounds. An invocation is a listed unit.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "career/share.glsl"
#include "combat/harm.glsl"
#include "skill/mana.glsl"
#include "unit/boost.glsl"

uniform ShortRoll { Roll roll; };
readonly buffer Ailing { uint ailing[]; };
readonly buffer Reckonings { Reckoning reckonings[]; };
buffer Boosts { Boost boosts[]; };
buffer Lives { int lives[]; };
buffer Adepts { Adept adepts[]; };

void main() {
    if (invocation() >= roll.count) return;
    uint slot = ailing[invocation()];
    Reckoning due = reckonings[invocation()];
    Badge badge = badges[slot];
    Boost boost = Boost(due.health, due.strength, due.defence, due.tempo);
    int life = lives[slot], was = boosted(statsOf(badge), boosts[slot]).health, health = boosted(statsOf(badge), boost).health;
    boosts[slot] = boost;
    if (life <= 0) return;
    if (health != was) life = keepingShare(life, was, health);
    lives[slot] = min(life + due.healing, health);
    adepts[slot].mana = clamp(adepts[slot].mana + due.mana, 0, fullManaOf(slot, talents[statsRowOf(badge)]));
    strike(due.culprit, slot, uint(due.harm), 0u);
}
