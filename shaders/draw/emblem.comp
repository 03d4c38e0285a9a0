// Lists the marks and bars of the units that are meshes, or else those of the unit under the cursor. Reads what
// pose.comp wrote; writes emblems. An invocation is a unit that cull.comp listed.
#include "base/invocation.glsl"
#include "draw/hull.glsl"
#include "draw/signs.glsl"
#include "draw/track.glsl"

uniform Params { EmblemParams params; };
uniform Rolls { Roll roll; };
readonly buffer InSight { uint sighted[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Tracks { Track tracks[]; };
readonly buffer Memories { Memory memories[]; };
buffer EmblemDraws { Command emblemDraws[]; };
writeonly buffer Emblems { Emblem emblems[]; };

void main() {
    bool hovering = params.hovering != 0u;
    if (invocation() >= (hovering ? 1u : roll.count)) return;
    uint slot = hovering ? marking.hoveredSlot : sighted[invocation()];
    int life = lives[slot];
    Badge badge = badges[slot];
    Memory memory = memories[slot];
    if (life <= 0 || (hovering ? badge.id != marking.hoveredID : (memory.gait >> 16 & 7u) == 0u)) return;
    Signs signs = signsOf(badge, slot, life);
    if (hovering) signs = Signs(signs.shape, HOVERED, marking.bars != ON_NOBODY, signs.health);
    if (signs.emphasis == UNMARKED && !signs.barred) return;

    Motion motion = motions[slot];
    Kind kind = presentStatsOf(badge, slot);
    vec2 at = memory.id == badge.id && memory.tick == view.tick ? placeOf(tracks[slot]) : footOf(motion).xy;
    uint marks = motion.heading >> 4 & 0xFFFu | typeOf(badge) << 12 | signs.shape << 20 | signs.emphasis << 22 | uint(signs.barred) << 24;
    float soundness = float(soundnessOf(life, kind, burdenOf(slot, badge))) / float(kind.health);
    uint place = atomicAdd(emblemDraws[0].count, 6u) / 6u;
    if (place < MOST_EMBLEMS) emblems[place] = Emblem(at, marks, packHalf2x16(vec2(signs.health, soundness)));
    else atomicMin(emblemDraws[0].count, 6u * MOST_EMBLEMS);
}
