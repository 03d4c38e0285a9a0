// Notes the tick at which a building is first seen to have lost a stage. An invocation is a slot.
#include "base/invocation.glsl"
#include "building/stage.glsl"
#include "draw/burden.glsl"
#include "draw/particles.glsl"
#include "draw/view.glsl"
#include "unit/unit.glsl"

readonly buffer Lives { int lives[]; };
buffer Ruins { Ruin ruins[]; };

const int LONG_AGO = -100000;

void main() {
    uint slot = invocation();
    if (slot >= view.slots || lives[slot] == VACANT) return;
    Badge badge = badges[slot];
    Kind kind = statsOf(badge);
    if (!isBuilding(kind)) return;
    Ruin ruin = ruins[slot];
    uint stage = min(stageOf(soundnessOf(lives[slot], kind, burdenOf(slot, badge)), kind), STAGES - 1u);
    bool known = (ruin.who & SLOT_MASK) == badge.id;
    ruins[slot] = Ruin(badge.id | stage << 24, !known ? LONG_AGO : stage > ruin.who >> 24 && lives[slot] > 0 ? int(view.tick) : ruin.tick);
}
