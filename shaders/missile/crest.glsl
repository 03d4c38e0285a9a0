// Sounds the ground between a shooter and its target.
#include "ground/height.glsl"
#include "missile/ballistics.glsl"
#include "missile/weapon.glsl"
#include "unit/unit.glsl"

const int SOUNDING_BITS = 10;    // soundings are at most this far apart,
const int MOST_PART_BITS = 6;    // until the way has so many parts
const int CREST_MARGIN = 500;

// Over its ground: a building's top, or a unit's shoulder.
int launchHeightOf(Kind kind) { return kind.stature - (isBuilding(kind) ? 0 : kind.stature >> 2); }

// A point so high over a place, less a margin that leaves it above the ground.
ivec3 sightOver(ivec2 place, int height) { return ivec3(place, heightAt(place) + height - min(height >> 1, CREST_MARGIN)); }

// The least bulge with which a shot clears the ground on its way to the middle of a body.
int bulgeToClear(ivec2 shooter, Kind kind, ivec2 target, int stature) {
    ivec3 from = sightOver(shooter, launchHeightOf(kind)), way = clamp(sightOver(target, stature >> 1) - from, -OUT_OF_RANGE, OUT_OF_RANGE);
    int bits = arsenal.hilly == 0u ? 0 : min(findMSB(widest(way.xy) >> SOUNDING_BITS) + 1, MOST_PART_BITS), parts = 1 << bits, bulge = 0;
    for (int i = 1; i < parts; i++) {
        int crest = clamp(heightAt(from.xy + shrink(way.xy * i, bits)) - from.z - shrink(way.z * i, bits), 0, OUT_OF_RANGE);
        bulge = max(bulge, int(quotient(uint(crest) << 2 * bits, uint(4 * i * (parts - i)))));
    }
    return bulge;
}

// A lob rises at most as far as it goes. A weapon with no arc cannot lob, and has only the bulge that its speed gives.
bool isHidden(Weapon weapon, ivec2 shooter, Kind kind, ivec2 target, int stature) {
    int span = roughDistance(shooter, target), ticks = int(min(quotient(uint(span), uint(max(weapon.speed, 1))), 1u << FLIGHT_BITS));
    return bulgeToClear(shooter, kind, target, stature) > (weapon.arc != 0u ? span : min(bulgeOf(ticks), span >> 2));
}
