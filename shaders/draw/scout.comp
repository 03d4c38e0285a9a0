// Lists the units whose particles may show, so that the rest cost no more.
// An invocation is a unit that cull.comp found near.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "draw/smoulder.glsl"
#include "draw/wearer.glsl"

uniform NearRoll { Roll nearRoll; };
readonly buffer Nearby { uint nearby[]; };
writeonly buffer Wearers { uint wearers[]; };

void main() {
    if (invocation() >= nearRoll.count) return;
    uint slot = nearby[invocation()];
    Badge badge = badges[slot];
    Kind kind = presentStatsOf(badge, slot);
    Outfit outfit = outfitOf(badge);
    int life = lives[slot], blow = ticksSinceBlow(fighters[slot], kind);
    Trace trace = traceOf(slot);
    bool recent = -life <= int(outfit.longest), burning = MAY_BURN && (isBurning(slot) || trace.older.w == badge.id && hasBurnt(trace));
    uint causes = isBuilding(kind) ? NONE : uint(recent) << ON_UNIT | uint(recent && life <= 0) << ON_DEATH | uint(burning) * (1u << ON_FLAME | 1u << ON_FIRE);
    bool striking = blow >= 0 && blow <= int(outfit.longest);
    float size = (causes & outfit.causes) != 0u ? outfit.size : striking ? outfit.blowSize : 0.0;
    vec3 seen = seenFromEye(footOf(motions[slot].position));
    if (size == 0.0 || !inSight(seen, outfit.reach) || size * view.focal < FEWEST_PIXELS * (seen.z - outfit.reach)) return;
    wearers[placeOnRoll()] = slot;
}
