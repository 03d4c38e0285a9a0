// Decides which mark and bar a unit has.
#include "draw/look.glsl"
#include "draw/bars.glsl"
#include "draw/picking.glsl"
#include "draw/stats.glsl"

readonly buffer ChosenIDs { uint chosenIDs[]; };

struct Signs {
    uint shape;
    uint emphasis;
    bool barred;
    float health; // a share of its whole
};

Signs signsOf(Badge badge, uint slot, int life) {
    bool chosen = badge.id < marking.room && among(badge.id & 31u, chosenIDs[badge.id >> 5]);
    int whole = presentStatsOf(badge, slot).health;
    uint least = life <= 0 ? ON_ALL + 1u : chosen ? ON_CHOSEN : life < whole ? ON_HURT : ON_ALL;
    bool own = marking.viewer == NONE || marking.viewer == nationOf(badge);
    uint shape = own ? OWN : among(marking.viewer & 31u, enemiesOf(badge)) ? HOSTILE : FOREIGN;
    return Signs(shape, marking.rings < least ? UNMARKED : chosen ? BOLD : FAINT, marking.bars >= least, min(float(life) / float(whole), 1.0));
}

// What a chosen unit wears in place of its nation's colour, when it is too small for its mark to show.
vec3 highlightOf(Signs signs) { return 1.25 * mix(healthColorOf(signs.health), vec3(1.0), 0.45); }
