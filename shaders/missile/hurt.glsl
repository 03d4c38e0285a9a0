// What a missile does to a body.
#include "combat/harm.glsl"
#include "missile/weapon.glsl"
#include "unit/boosts.glsl"

readonly buffer Lives { int lives[]; };

const uint FULL_FORCE = 65536u;

uint fragmentsOf(Shot shot) { return shot.load & 0xFFFFu; }

uint enemiesOf(Shot shot) { return nations[shot.load >> 16].enemies; }

// The force is a share of its damage, and of its chance to ignite. Nobody has the kill of a friend.
void hurt(Shot shot, uint damage, uint target, uint force) {
    Weapon weapon = weapons[shot.row];
    Badge badge = badges[target];
    Kind kind = statsOf(badge, target);
    bool enemy = among(nationOf(badge), enemiesOf(shot));
    if (!enemy) force = scaledBy(force, weapon.friendScale);
    if (force == 0u) return;

    uint pair = shot.identity ^ scramble(badge.id);
    damage = scaledBy(rollDamage(damage, kind.defence, randomOf(pair, FOR_MISSILES + TO_HURT)), force);
    if (isBuilding(kind)) damage = scaledBy(damage, weapon.buildingScale);
    bool ignites = randomOf(pair, FOR_MISSILES + TO_IGNITE) >> 16 < scaledBy(weapon.ignition, force);
    bool credited = enemy && lives[shot.shooter] != VACANT && badges[shot.shooter].id == shot.id;
    strike(credited ? shot.shooter : NONE, target, damage, kinds[shot.row].inflicts | (ignites ? IGNITED : 0u));
}
