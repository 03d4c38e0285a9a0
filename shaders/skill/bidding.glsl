// Reads the order to cast that a unit has.
#include "order/records.glsl"
#include "skill/sides.glsl"
#include "skill/talent.glsl"
#include "unit/clock.glsl"
#include "unit/lives.glsl"

readonly buffer Biddings { Bidding biddings[]; };
readonly buffer BiddenTargets { Quarry biddenTargets[]; };
readonly buffer Motions { Motion motions[]; };

bool mayTouch(uint target, Skill skill, Badge badge) {
    Badge theirs = badges[target];
    return lives[target] > 0 && among(nationOf(theirs), nationsFor(skill, nationOf(badge))) && !isBuilding(statsOf(theirs));
}

struct Errand {
    bool stands;
    uint place;  // of the skill, among the unit's own
    uint target; // or NONE
    ivec2 aim;   // that must be within reach
    int girth;   // of what is there
};

Errand errandOf(uint number, Badge badge, Talent talent) {
    Bidding bidding = biddings[number & BIDDING_MASK];
    Quarry quarry = biddenTargets[number & BIDDING_MASK];
    uvec4 sets = talent.skills;
    uint wanted = bidding.skills != 0u ? bidding.skills : sets.x;
    uint place = sets.x == wanted ? 0u : sets.y == wanted ? 1u : sets.z == wanted ? 2u : 3u;
    bool atUnit = bidding.to.x < 0, found = quarry.slot != NONE;
    uint target = found ? quarry.slot : 0u;
    bool stands = number != 0u && bidding.number == number && clock.tick < bidding.until && wanted != 0u && setAt(talent, place) == wanted;
    Skill skill = skills[skillIn(wanted, badge.id)];
    stands = stands && (!atUnit || found && mayTouch(target, skill, badge) && badges[target].id == quarry.id);
    bool dragged = bidding.from.x >= 0 && skill.targeting == ALONG_VECTOR;
    return Errand(stands, place, atUnit ? target : NONE, atUnit ? motions[target].position : dragged ? bidding.from : bidding.to,
                  atUnit ? statsOf(badges[target]).radius : 0);
}

// A burst round the caster needs no aim, and a vector from it needs only a direction.
bool isWithinReach(Errand errand, Skill skill, uint number, ivec2 position) {
    bool anywhere = has(skill, ROUND_CASTER) || skill.targeting == ALONG_VECTOR && biddings[number & BIDDING_MASK].from.x < 0;
    return anywhere && errand.target == NONE || roughDistance(position, errand.aim) - errand.girth <= skill.reach;
}
