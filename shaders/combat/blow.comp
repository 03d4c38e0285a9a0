// Lands a blow, with its bonuses for flank, rear, charge and height. Reads the two units' motions
// and paces; writes wounds. An invocation is a striker that melee.comp listed.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "combat/bearing.glsl"
#include "combat/harm.glsl"
#include "ground/height.glsl"
#include "morale/records.glsl"
#include "unit/boosts.glsl"

uniform ShortRoll { Roll roll; };
readonly buffer Strikers { uint strikers[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Prowesses { Prowess prowesses[]; };
readonly buffer Paces { uvec2 paces[]; };

const uint FOR_TORCH = FOR_MORALE;

// From the way that the target faces.
const int FLANK_BEGINS = 4 * EIGHTH_TURN / 3;
const int REAR_BEGINS = 3 * EIGHTH_TURN;

const int METRE_A_SECOND = 50 << VELOCITY_BITS;
const int WALKING_PACE = 2 * METRE_A_SECOND; // which is no charge
const int GREATEST_RISE = 2000;              // more gives no more

// A unit has braked by the time that its blow lands, so what counts is its speed in the last second.
int rushOf(uint slot, ivec2 direction) {
    uvec2 notes = paces[slot];
    return max(component(unpackPair(notes.x), direction), component(unpackPair(notes.y), direction));
}

// The target's speed adds no more than the striker's own, so one who stands gains nothing from being charged.
int chargeOf(uint slot, uint target, ivec2 toward, int bonus) {
    if (bonus == 0) return 0;
    int own = rushOf(slot, toward), closing = own + min(rushOf(target, -toward), own);
    return int(quotient(uint(max(closing - WALKING_PACE, 0) * bonus), uint(METRE_A_SECOND)));
}

int bonusOf(uint slot, uint target, Prowess prowess) {
    Motion mine = motions[slot], theirs = motions[target];
    ivec2 toward = directionOf(theirs.position - mine.position);
    int aside = abs((headingOf(-toward) - int(theirs.heading)) << 16 >> 16);
    int bonus = aside > REAR_BEGINS ? prowess.rear : aside > FLANK_BEGINS ? prowess.flank : 0;
    int rise = clamp(heightAt(mine.position) - heightAt(theirs.position), 0, GREATEST_RISE);
    return bonus + int(quotient(uint(rise * prowess.height), 1000u)) + chargeOf(slot, target, toward, prowess.charge);
}

// Capped above any unit's health.
uint raised(uint damage, int bonus) {
    uint high, low;
    umulExtended(damage, uint((1 << SHARE_BITS) + bonus), high, low);
    return high >= 1u << (SHARE_BITS - 1) ? 1u << 31 : high << (32 - SHARE_BITS) | low >> SHARE_BITS;
}

void main() {
    if (invocation() >= roll.count) return;
    uint slot = strikers[invocation()], target = targetOf(fighters[slot]);
    Badge badge = badges[slot];
    Kind kind = statsOf(badge, slot), theirs = statsOf(badges[target], target);
    Prowess prowess = prowesses[statsRowOf(badge)];
    uint damage = rollDamage(kind.strength, theirs.defence, randomOf(badge.id, FOR_DAMAGE));
    if (!isBuilding(theirs)) damage = raised(damage, bonusOf(slot, target, prowess));
    strike(slot, target, damage, kind.inflicts | (randomOf(badge.id, FOR_TORCH) >> 16 < prowess.torch ? IGNITED : 0u));
}
