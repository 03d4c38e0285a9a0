// Finds on which side of an animal soldiers are, the nearer counting for more, and for a scavenger the nearest
// battlefield, however far. Reads tickets and battlefields; writes its omen. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "wildlife/armies.glsl"
#include "wildlife/herd.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Treads { Tread treads[]; };
readonly buffer Scares { uint scares[]; };
readonly buffer Battlefields { Battlefield battlefields[]; };
writeonly buffer Omens { Omen omens[]; };

const int OUT_OF_REACH = 4000;

void main() {
    uint slot = listedSlot();
    if (slot == NONE) return;
    Breed breed = breeds[speciesOf(badges[slot])];
    ivec2 position = motions[slot].position;
    Omen omen = Omen(ivec2(0), ivec2(0));
    bool alive = lives[slot] > 0;

    int wariness = alive && treads[slot].height < OUT_OF_REACH ? breed.wariness : 0;
    ivec2 dread = ivec2(0);
    uint i = 0u;
    do {
        uint row = i * 11u >> 5, ticket = scares[scareOf((position >> SQUARE_BITS) + ivec2(i - 3u * row, row) - 1)];
        ivec2 soldier = ticket == 0u ? ivec2(0) : unitMotions[holderOf(ticket)].position;
        int depth = ticket == 0u ? 0 : max(wariness - distanceOf(soldier - position), 0);
        dread += along(directionOf(soldier - position), depth);
    } while (++i < 9u);
    if (dread != ivec2(0)) omen.army = position + along(directionOf(dread), wariness);

    int nearest = 1 << 30;
    for (i = 0u; i < (alive && hasHabit(breed, SCAVENGES) ? BATTLEFIELDS : 0u); i++) {
        Battlefield field = battlefields[i];
        int span = widest(field.position - position);
        if (field.until > clock.tick && span < nearest) {
            nearest = span;
            omen.battlefield = field.position;
        }
    }
    omens[slot] = omen;
}
