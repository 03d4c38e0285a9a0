// Lets a shooter keep its target, drop it or ask for another. Reads its orders and its target;
// writes its aim and the list of seekers. An invocation is a slot whose turn it is.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "building/assault.glsl"
#include "missile/crest.glsl"
#include "order/quarry.glsl"
#include "unit/clock.glsl"

readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Courses { Course courses[]; };
readonly buffer HuntedArmies { uint huntedArmies[]; };
buffer ShooterAims { Aim shooterAims[]; };
writeonly buffer Seekers { Seeker seekers[]; };

const uint REVIEW_TURNS = 8u; // it looks for a better target in one of these, on average
const Aim NO_AIM = Aim(0u, 0u, 0u, 0u);

// One that still makes headway holds its fire for a little, so that the ranks behind it get within range too.
int openingRange(Weapon weapon, Kind kind, Motion motion, uint action) {
    bool advancing = closesIn(action) && 2 * roughLength(unpackPair(motion.velocity)) > kind.speed;
    return weapon.range - (advancing ? weapon.range >> 3 : 0);
}

// On its way, it stops for a building only if that bars the way, or if it is made for them and hunts no army.
uint layersWanted(Weapon weapon, uint army, Assault assault, uint action, Course course) {
    bool razes = assault.aim == ANY_BUILDING || assault.aim == IN_BREACH || !sparesBuildings(assault, action, course) ||
                 weapon.prefers == CHARTED_BUILDINGS && army == NONE;
    return 1u << CHARTED_UNITS | (razes ? 1u << CHARTED_BUILDINGS : 0u) | (army == NONE ? 0u : 1u << CHARTED_ARMIES);
}

// An attacker never backs away, so it would stand for ever by a building that was too near to shoot.
int leastToBuilding(Weapon weapon, uint action) { return closesIn(action) ? 0 : weapon.leastRange; }

void main() {
    uint slot = slotInTurn(invocation(), clock.searchTurn, SEARCH_PERIOD);
    if (slot >= clock.slots) return;
    Badge badge = badges[slot];
    Weapon weapon = weapons[statsRowOf(badge)];
    Course course = courses[slot];
    Motion motion = motions[slot];
    Aim aim = shooterAims[slot];
    uint group = duties[slot].group, action = groups[group].action, quarry = quarryOf(group);
    bool able = lives[slot] > 0 && weapon.range > 0 && !isRouting(fighters[slot]) && !isDisarmed(course);
    bool heeds = heedsEnemies(action, course), held = aim.taken != 0u && aim.ownerID == badge.id;
    int opening = openingRange(weapon, statsOf(badge), motion, action);
    Assault assault = assaultOf(group);
    uint army = action == HUNT && group < clock.commands ? huntedArmies[min(group, clock.commands - 1u)] : NONE;
    uint layers = layersWanted(weapon, army, assault, action, course);

    uint target = quarry != NONE ? quarry : aim.target;
    Badge theirs = badges[target];
    Kind kind = statsOf(theirs);
    ivec2 place = motions[target].position;
    int gap = roughDistance(motion.position, place) - kind.radius;
    int range = rangeAfter(held ? weapon.range : opening, heightAt(motion.position) - heightAt(place));
    uint layer = armyOf(theirs) == army ? CHARTED_ARMIES : isBuilding(kind) ? CHARTED_BUILDINGS : CHARTED_UNITS;
    bool wanted = quarry != NONE || heeds && held && among(layer, layers) && lives[target] > 0 && theirs.id == aim.targetID;
    int least = isBuilding(kind) ? leastToBuilding(weapon, action) : weapon.leastRange;
    bool keeps = able && wanted && among(nationOf(theirs), enemiesOf(badge)) && gap <= range && max(gap, 0) >= least;
    bool reviews = (randomOf(badge.id, FOR_MISSILES + TO_REVIEW) & REVIEW_TURNS - 1u) == 0u;
    // Sounding the ground is dear, so a target that it holds is looked at only now and then.
    bool sounds = keeps && (reviews || !held);
    if (isHidden(weapon, motion.position, statsOf(badge), sounds ? place : motion.position, kind.stature)) keeps = false;
    if (keeps) shooterAims[slot] = Aim(1u, badge.id, target, theirs.id);
    else if (aim.taken != 0u) shooterAims[slot] = NO_AIM;

    bool makesDo = army != NONE && layer != CHARTED_ARMIES;
    if (!able || !heeds || keeps && !reviews && !makesDo) return;
    bool breaching = assault.aim == IN_BREACH;
    seekers[placeOnRoll()] = Seeker(motion.position, slot, opening, army, layers, keeps ? layer : NONE, gap,
                                    breaching ? assault.centre : motion.position, breaching ? int(assault.which) : OUT_OF_RANGE, leastToBuilding(weapon, action));
}
