// Picks a target for a caster, or for a spell that is to be cast again. Reads the chart of needs and the
// bodies under it; writes the chant, or the spell's want of a place and its entry among the launches.
// An invocation is a seeker.
#include "base/invocation.glsl"
#include "base/roll.glsl"
#include "grid/query.glsl"
#include "skill/needs.glsl"
#include "skill/path.glsl"
#include "skill/seeker.glsl"
#include "skill/sides.glsl"
#include "skill/talent.glsl"
#include "unit/clock.glsl"

uniform SeekerRoll { Roll seekerRoll; };
readonly buffer SpellSeekers { uint spellSeekers[]; };
readonly buffer NeedChart { uvec4 needChart[]; };
readonly buffer BodyNeeds { uint bodyNeeds[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Spells { Spell spells[]; };
readonly buffer Authorships { Authorship authorships[]; };
buffer Biddings { Bidding biddings[]; }; // only read, but a shader has 16 textures
buffer Chants { Chant chants[]; };
buffer SpellRuns { SpellRun spellRuns[]; };
buffer SpellCounts { uint spellCounts[]; };
writeonly buffer Launches { uvec2 launches[]; };

const int ORDINAL_BITS = 9;
const int BLOCKS_TRIED = 4;
// A caster adds up to so much to each distance, by lot, or a whole army would pick one target.
const uint WHIM = 0x3FFFu;
const int ANYWHERE = 100000;
const int BIDDEN_SLACK = 6000; // from the point of an order to the unit that is meant

struct Search {
    ivec2 from;
    int least;
    int reach;
    ivec2 point;  // the best is about the nearest to this
    int slack;    // and no farther from it than this
    uint whim;
    uint random;
    uint nations;
    uint needs;
    uint spared;  // a slot
    uint worthWatching; // the needs for which a caster stays near its target
};

bool mayHoldTarget(Search search, ivec2 block) {
    uvec4 marks = needChart[needBlockOf(block)] & 0u - (uvec4(search.needs) >> uvec4(0u, 1u, 2u, 3u) & 1u);
    return ((marks.x | marks.y | marks.z | marks.w) & search.nations) != 0u;
}

ivec2 nearestIn(ivec2 block, ivec2 point) { return clamp(point, block << NEED_BLOCK_BITS, (block + 1 << NEED_BLOCK_BITS) - 1); }

// Moves on to the next best block. Its key is its distance with a whim, and then its place in the box.
bool nextBlock(Search search, inout uint key, out ivec2 next) {
    int farthest = search.reach + tiers[max(grid.crowdTiers, 1u) - 1u].radius;
    ivec2 low = max(max(search.from - farthest, search.point - search.slack), 0) >> NEED_BLOCK_BITS;
    ivec2 high = min(search.from + farthest, search.point + search.slack) >> NEED_BLOCK_BITS, block = next = low;
    uint nextKey = NONE, ordinal = 1u;
    while (block.y <= high.y) {
        uint distance = uint(roughLength(nearestIn(block, search.point) - search.point)) + ((search.random + ordinal) * 0x9E3779B9u >> 16 & search.whim);
        uint candidate = distance << ORDINAL_BITS | ordinal++;
        if (candidate > key && candidate < nextKey && roughLength(nearestIn(block, search.from) - search.from) <= farthest && mayHoldTarget(search, block)) {
            nextKey = candidate;
            next = block;
        }
        block = block.x < high.x ? block + ivec2(1, 0) : ivec2(low.x, block.y + 1);
    }
    key = nextKey;
    return key != NONE;
}

// The best is a distance with a whim, a slot and its needs.
void searchBlock(Search search, ivec2 block, inout uint fuel, inout uvec3 best) {
    uint t = 0u;
    do {
        Query query = queryOf(tiers[t], block << NEED_BLOCK_BITS, (block + 1 << NEED_BLOCK_BITS) - 1);
        for (int y = query.low.y; y <= query.high.y; y += BAND_ROWS) {
            Band band = bandOf(query, y, fuel);
            for (uint i = 0u; i < band.count; i++) {
                uint index = bodyIn(query, band, i), slot = bodySlots[index];
                Body body = bodies[index];
                int gap = roughDistance(body.position, search.from) - radiusOf(body), off = roughDistance(body.position, search.point);
                bool wanted = among(nationOf(body), search.nations) && (bodyNeeds[index] & search.needs) != 0u && slot != search.spared;
                uint distance = uint(off) + ((search.random + slot) * 0x9E3779B9u >> 16 & search.whim);
                bool better = distance < best.x || distance == best.x && slot < best.y;
                if (wanted && gap >= search.least && gap <= search.reach && off <= search.slack && better) best = uvec3(distance, slot, bodyNeeds[index]);
            }
        }
    } while (++t < grid.crowdTiers);
}

// With a whim, the first block that has any will do. Without, it takes the nearest of all that it tries.
uvec2 targetFor(Search search) {
    uvec3 best = uvec3(NONE);
    uint key = 0u, fuel = WALK_FUEL;
    for (int tried = 0; tried < BLOCKS_TRIED && key != NONE && (best.y == NONE || search.whim == 0u); tried++) {
        ivec2 block;
        if (nextBlock(search, key, block)) searchBlock(search, block, fuel, best);
    }
    return best.yz;
}

Search searchOfCaster(uint slot, uint entry) {
    Badge badge = badges[slot];
    Skill skill = skills[skillIn(setAt(talents[statsRowOf(badge)], entry >> SOURCE_BITS & SKILLS_EACH - 1u), badge.id)];
    ivec2 position = motions[slot].position;
    // It stands by no ally that only lacks mana, or two could keep each other so for ever.
    uint worthWatching = has(skill, HELPS_ALLIES) ? skill.needs & 1u << IS_WOUNDED | 1u << IS_EMBATTLED : skill.needs;
    Search search = Search(position, -ANYWHERE, skill.reach, position, ANYWHERE, WHIM, randomOf(badge.id, FOR_SKILLS + 1u),
                           nationsFor(skill, nationOf(badge)), (entry & TO_CAST) != 0u ? skill.needs : worthWatching,
                           skill.targeting == ALONG_VECTOR ? slot : NONE, worthWatching);
    if ((entry & AS_BIDDEN) == 0u) return search;
    search.point = biddings[chants[slot].bidding & BIDDING_MASK].to;
    search.slack = BIDDEN_SLACK;
    search.reach += BIDDEN_SLACK;
    search.worthWatching = 0u;
    search.whim = 0u;
    search.needs = 1u << IS_THERE;
    return search;
}

// It leaps to one that it has not just touched.
Search searchOfSpell(uint place) {
    Spell spell = spells[place];
    Authorship author = authorships[place];
    Skill skill = skills[skillOf(author)];
    ivec2 end = endOf(spell, skill, author);
    return Search(end, skill.most == 1u && skill.targeting != ALONG_VECTOR ? -ANYWHERE : skill.radius, skill.range, end, ANYWHERE, WHIM >> 1,
                  randomOf(author.id + splitOf(author), FOR_SKILLS + 2u), nationsFor(skill, author.marks & 31u), skill.needs, spell.target, 0u);
}

void main() {
    if (invocation() >= seekerRoll.count) return;
    uint entry = spellSeekers[invocation()], source = sourceOf(entry);
    bool recasts = source >= arcana.firstWant;
    Search search = recasts ? searchOfSpell(source - arcana.firstWant) : searchOfCaster(source, entry);
    uvec2 found = targetFor(search);
    uint target = found.x;
    if (recasts) {
        if (target == NONE) return;
        uint place = source - arcana.firstWant;
        atomicOr(spellRuns[place / RUN_PLACES].recasting, 1u << place % RUN_PLACES);
        atomicAdd(spellCounts[arcana.firstWant + place / RUN_PLACES], 1u);
        launches[placeOnRoll()] = uvec2(source, target);
        return;
    }
    Chant chant = chants[source];
    uint place = entry >> SOURCE_BITS & SKILLS_EACH - 1u;
    bool bidden = (entry & AS_BIDDEN) != 0u, casts = (entry & TO_CAST) != 0u;
    if (target != NONE) {
        chant.state = target | place << PLACE_SHIFT | ((found.y & search.worthWatching) != 0u ? WATCHING : 0u) | (casts ? PICKED : 0u) | (bidden ? BIDDEN : 0u);
        chant.targetID = badges[target].id;
    } else if (place == placeOf(chant) || !casts) {
        chant.state &= ~WATCHING;
    }
    chants[source] = Chant(chant.state, chant.targetID, chant.ticks, bidden && target == NONE ? 0u : chant.bidding);
}
