// What drawing may know of the spells. The pool has Scenario.Magic.MaxSpells places.
#include "skill/landing.glsl"

readonly buffer Spells { Spell spells[]; };
readonly buffer Authorships { Authorship authorships[]; };

// A place of the pool. It keeps its last spell until a new one needs it, and for at least SPELL_LINGER ticks after that has ended.
struct SpellSighting {
    bool used;      // the rest means nothing in a place that never was
    uint skill;
    uint identity;  // a hash that stays the same
    uint split;
    uint leg;       // the recasts that led to it
    uint since;     // the tick of its launch, counted as clock.tick does
    uint flight;    // ticks of its whole way, for pointOn
    uint flown;     // ticks after which it ended, or 0 while it flies. A vector ends early once its scope is spent
    uint touched;   // units so far
    Path path;
    ivec2 end;      // once it has ended
};

SpellSighting spellSightingOf(uint place) {
    Spell spell = spells[place];
    Authorship author = authorships[place];
    Skill skill = skills[skillOf(author)];
    spell.to = landingOf(spell, skill);
    return SpellSighting(spell.ticks != 0u, skillOf(author), scramble(scramble(author.id ^ author.marks << 12) + spell.since), splitOf(author), legOf(author),
                         spell.since, flightOf(spell), spell.ticks >> 16, author.touched, pathOf(spell, skill, splitOf(author)), endOf(spell, skill, author));
}
