// Starts a rock towards the square that a unit has claimed it for, from the highest ground near that.
// An invocation is a place of the table.
#include "base/invocation.glsl"
#include "ground/height.glsl"
#include "rockfall/ledges.glsl"

buffer Rocks { Rock rocks[]; };
buffer RockClaims { uint rockClaims[]; };

const int THROW = 4000; // it breaks off two or four times so far away
const ivec2 BEARINGS[8] = ivec2[](ivec2(4, 0), ivec2(3, 3), ivec2(0, 4), ivec2(-3, 3), ivec2(-4, 0), ivec2(-3, -3), ivec2(0, -4), ivec2(3, -3));

void main() {
    uint place = invocation();
    if (place >= ROCK_PLACES || rockClaims[place] == 0u) return;
    ivec2 ahead = aheadOf(motions[holderOf(rockClaims[place])]);
    rockClaims[place] = 0u;
    // It lands in the middle half of its square, since only those on that are hit.
    ivec2 scatter = unpackPair(randomOf(place, FOR_ROCK_PLACE)) >> 17 - LEDGE_BITS;
    ivec2 position = (ahead >> LEDGE_BITS << LEDGE_BITS) + (1 << LEDGE_BITS - 1) + scatter, source = ivec2(0);
    int highest = heightAt(position);
    for (int i = 0; i < 16; i++) {
        ivec2 offset = BEARINGS[i & 7] * (i < 8 ? THROW >> 1 : THROW);
        int height = heightAt(position + offset);
        if (height > highest) {
            highest = height;
            source = offset;
        }
    }
    rocks[place] = Rock(position, clock.tick + ROCK_FLIGHT, packPair(source));
}
