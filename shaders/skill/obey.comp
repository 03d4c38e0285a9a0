// Sends a caster straight towards the aim of its order, while that is out of reach. Reads chants and
// biddings; writes intents. An invocation is a slot.
#include "base/invocation.glsl"
#include "ground/ground.glsl"
#include "skill/bidding.glsl"
#include "skill/stance.glsl"
#include "unit/boosts.glsl"

readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Chants { Chant chants[]; };

void main() {
    uint slot = invocation();
    if (slot >= clock.slots || lives[slot] <= 0 || isRouting(fighters[slot])) return;
    Badge badge = badges[slot];
    Talent talent = talents[statsRowOf(badge)];
    uint number = chants[slot].bidding;
    Errand errand = errandOf(number, badge, talent);
    Skill skill = skills[skillIn(setAt(talent, errand.place), badge.id)];
    Motion motion = motions[slot];
    Kind kind = statsOf(badge, slot);
    // It goes a little way within reach, so that no jostle takes it out again.
    skill.reach -= skill.reach >> 3;
    if (!errand.stands || kind.speed == 0 || isWithinReach(errand, skill, number, motion.position)) return;
    int speed = min(kind.speed * paceAt(motion.position, kind.gauge) >> 8, 32000);
    intents[slot] = Intent(packPair(along(directionOf(errand.aim - motion.position), speed)), turnedTo(errand.aim, motion, kind));
}
