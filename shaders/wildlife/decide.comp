// Steps an animal's states, and then the behaviour tree of the one that it is in, as far as an act that takes
// time. Reads its facts and the tables that Go compiled; writes its mind. An invocation is a slot in use.
#include "base/invocation.glsl"
#include "wildlife/animal.glsl"
#include "wildlife/herd.glsl"

readonly buffer Badges { Badge badges[]; };
readonly buffer Facts { uvec2 facts[]; };
readonly buffer Instincts { Instinct instincts[]; };
readonly buffer Urges { Urge urges[]; };
readonly buffer Boughs { Bough boughs[]; };
buffer Minds { Mind minds[]; };

// A level is BEGUN and a count. A composite's count of finished children has 4 bits, and its dice the rest.
const uint BEGUN = 0x8000u;
const int DICE_SHIFT = 4;
const uint HOPS = 2u; // from state to state in a beat

// The way out that comes first and holds, or NONE.
uint nextState(Instinct instinct, uvec2 known) {
    uint next = NONE, i = 0u;
    do {
        Urge urge = urges[instinct.firstUrge + i];
        if ((known & urge.heeded) == urge.wanted) next = urge.to.x;
    } while (++i < instinct.urges && next == NONE);
    return next;
}

// The child that a composite is at. A shuffle draws each in turn from a deck of four bits a card.
uint childOf(Bough bough, uint level) {
    uint turn = level & 15u, dice = level >> DICE_SHIFT, order = bough.kind & 3u;
    if (order == BOUGH_IN_ORDER) return turn;
    uint deck = 0x76543210u, card;
    uint i = order == BOUGH_AT_RANDOM ? turn : 0u;
    do {
        uint place = 4u * highProduct(scramble(dice << 4 | i), order == BOUGH_AT_RANDOM ? bough.amount : bough.amount - i);
        card = deck >> place & 15u;
        deck = deck & (1u << place) - 1u | deck >> place >> 4 << place;
    } while (++i <= turn);
    return card;
}

uint outcomeOfLeaf(Bough bough, uint level, uvec2 known, uint random) {
    if (bough.kind == BOUGH_CHANCE) return random >> 17 < bough.amount ? SUCCEEDED : FAILED;
    if (bough.kind == BOUGH_TEST) return holds(known, bough.needs) ? SUCCEEDED : FAILED;
    // It is not at a spot that it has yet to choose.
    uvec2 ends = bough.until & known;
    if (level == 0u) ends.x &= ~(1u << AT_THE + THE_NEARBY | 1u << AT_THE + THE_AFIELD);
    if (ends != uvec2(0u) || bough.amount != 0u && (level & ~BEGUN) >= bough.amount) return SUCCEEDED;
    return holds(known, bough.needs) ? UNDER_WAY : FAILED;
}

// What a node makes of its child's outcome. A loop's next round waits for the next beat, and so is UNDER_WAY, as is
// a composite that has another child to try.
uint outcomeAfter(Bough bough, uint level, uint outcome) {
    if (bough.kind < BOUGH_LIMIT) {
        uint decisive = (bough.kind & BOUGH_SELECTS) != 0u ? SUCCEEDED : FAILED;
        return outcome == decisive || (level & 15u) + 1u == bough.amount ? outcome : UNDER_WAY;
    }
    if (bough.kind == BOUGH_REPEAT) return (level & ~BEGUN) + 1u == bough.amount ? SUCCEEDED : UNDER_WAY;
    if (bough.kind == BOUGH_UNTIL_FAIL) return outcome == FAILED ? SUCCEEDED : UNDER_WAY;
    if (bough.kind == BOUGH_INVERT) return outcome == FAILED ? SUCCEEDED : FAILED;
    return bough.kind == BOUGH_SUCCEED ? SUCCEEDED : outcome;
}

uint countedOn(uint level) { return min((level | BEGUN) + 1u, 0xFFFFu); }

uint levelIn(uvec4 levels, uint depth) {
    uvec2 two = (depth & 4u) == 0u ? levels.xy : levels.zw;
    return ((depth & 2u) == 0u ? two.x : two.y) >> (depth << 4 & 16u) & 0xFFFFu;
}

uvec4 withLevel(uvec4 levels, uint depth, uint level) {
    return levels ^ uvec4(equal(uvec4(0u, 1u, 2u, 3u), uvec4(depth >> 1))) * ((levelIn(levels, depth) ^ level) << (depth << 4 & 16u));
}

// Clears a level and all below it.
uvec4 prunedAt(uvec4 levels, uint depth) {
    uvec4 kept = uvec4(clamp(ivec4(depth) - ivec4(0, 2, 4, 6), 0, 2));
    return levels & (0xFFFFu * min(kept, 1u) | 0xFFFF0000u * (kept >> 1));
}

// One step takes the walk into a node from above or, with an outcome, back into it from below.
void stepTree(uint node, uvec2 known, uint dice, inout Mind mind) {
    uint depth = 0u, outcome = UNDER_WAY, steps = 0u;
    bool resting = false;
    mind.act = DO_WAIT;
    do {
        Bough bough = boughs[node];
        uint level = levelIn(mind.levels, depth), random = scramble(dice + steps * 0x9E3779B9u);
        bool composite = bough.kind < BOUGH_LIMIT;
        if (outcome != UNDER_WAY) {
            outcome = outcomeAfter(bough, level, outcome);
            resting = outcome == UNDER_WAY && !composite;
            level = countedOn(level);
        } else if (bough.kind >= BOUGH_TEST) {
            outcome = outcomeOfLeaf(bough, level, known, random);
            resting = outcome == UNDER_WAY;
            mind.act = resting ? bough.act | (level == 0u ? JUST_BEGUN : 0u) : DO_WAIT;
            level = countedOn(level);
        } else if (bough.kind == BOUGH_LIMIT) {
            outcome = (level & ~BEGUN) >= bough.amount ? FAILED : UNDER_WAY;
            level = countedOn(level);
        } else if (level == 0u) {
            level = composite ? BEGUN | random >> 21 << DICE_SHIFT : BEGUN;
        }
        if (outcome != UNDER_WAY) {
            mind.levels = prunedAt(mind.levels, depth);
            resting = depth == 0u;
            node = bough.parent;
            depth--;
        } else {
            mind.levels = withLevel(mind.levels, depth, level);
            node = bough.first + (composite ? childOf(bough, level) : 0u);
            depth++;
        }
    } while (!resting && ++steps < TREE_STEPS);
    mind.outcome = outcome;
}

void main() {
    uint slot = listedSlot();
    if (slot == NONE) return;
    uvec2 known = facts[slot];
    Mind mind = Mind(uvec4(0u), ASLEEP, DO_SLEEP, UNDER_WAY, 0u);
    if (holds(known, IS_ALIVE)) {
        Badge badge = badges[slot];
        mind = minds[slot];
        uint firstState = speciesOf(badge) * ANIMAL_STATES, hops = 0u, next;
        do {
            next = nextState(instincts[firstState + mind.state], known);
            if (next != NONE) {
                mind.state = next;
                mind.levels = uvec4(0u);
                known.y &= ~bitIf(true, IS_DONE);
            }
        } while (next != NONE && ++hops < HOPS);
        stepTree(instincts[firstState + mind.state].root, known, randomOf(badge.id, FOR_TREE), mind);
    }
    minds[slot] = mind;
}
