// Puts a log on the shoulder of a loaded worker, or a sack on its back. Reads burdens, and the tracks that
// pose.comp wrote; writes props. An invocation is a unit that cull.comp listed.
#include "base/invocation.glsl"
#include "draw/burden.glsl"
#include "draw/look.glsl"
#include "draw/prop.glsl"
#include "draw/track.glsl"

uniform Rolls { Roll roll; };
readonly buffer InSight { uint sighted[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Tracks { Track tracks[]; };
readonly buffer Wares { Ware wares[]; };

const float BEARER_HEIGHT = 1.8; // that the shapes of loads are made for

void main() {
    if (invocation() >= roll.count) return;
    uint slot = sighted[invocation()];
    Badge badge = badges[slot];
    Burden burden = burdenOf(slot, badge);
    if (burden.load == 0u || burden.goods == SCAFFOLD || lives[slot] <= 0) return;
    Track track = tracks[slot];
    Ware ware = wares[burden.goods & RESOURCE_MASK];
    vec2 size = vec2(looks[typeOf(badge)].height / BEARER_HEIGHT);
    placed(ware.timber != 0u ? LOG_SHAPE : SACK_SHAPE, Prop(placeOf(track), 0.0, ware.color, size, float(headingOf(track)) * (TURN / 4096.0), 0.0));
}
