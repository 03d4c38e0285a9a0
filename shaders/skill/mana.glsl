// Reads a unit's mana and cooldowns.
#include "skill/talent.glsl"

readonly buffer Auras { Aura auras[]; };

int fullManaOf(uint slot, Talent talent) { return max(talent.mana + auras[slot].mana, 0); }

int regainOf(uint slot, Talent talent) { return max(talent.regain + auras[slot].regain, 0); }

uint restOf(Adept adept, uint place) { return (place < 2u ? adept.rests.x : adept.rests.y) >> (place & 1u) * 16u & 0xFFFFu; }
