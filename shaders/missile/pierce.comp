// Finds the first thing that a missile meets in this tick, and hurts it. Each body is an upright prism
// that moves as it did in the last tick, and the missile's path is taken relative to it. Reads bodies and
// the ground; writes the missile's flight, and wounds. An invocation is a listed missile.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "building/outline.glsl"
#include "grid/query.glsl"
#include "ground/height.glsl"
#include "missile/hurt.glsl"
#include "missile/piece.glsl"

readonly buffer ShortRoll { Roll roll[]; };
readonly buffer MissileList { uint missileList[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Shots { Shot shots[]; };
buffer Flights { Flight flights[]; };

const int SHARE_BITS = 12;
const int WHOLE = 1 << SHARE_BITS; // of a piece
const int MISSED = WHOLE + 1;
const int NEARBY = 30000;          // any body farther off is one of the grid's echoes

struct Piece {
    ivec3 from;
    ivec3 to;
    ivec2 time;   // the shares of the tick at which it starts and ends
    int girth;
    uint stops;   // the nations whose bodies stop it
    uint shooter;
};

struct Blow {
    int share;
    uint slot; // NONE for the ground
    uint struck;
};

// The share of a move at which it has gone so far.
int shareOf(int gone, int move) { return min(clamp(gone, 0, move) * reciprocal(clamp(move, 1, 0xFFFF)) >> 24 - SHARE_BITS, WHOLE); }

// Narrows the shares between which a move lies within some distance of zero, along one axis.
ivec2 narrowed(ivec2 shares, int start, int move, int distance) {
    int ahead = move < 0 ? start : -start, enter = ahead - distance, leave = ahead + distance;
    move = abs(move);
    if (leave < 0 || enter > move) return ivec2(MISSED, 0);
    return ivec2(max(shares.x, shareOf(enter, move)), min(shares.y, leave >= move ? WHOLE : shareOf(leave, move)));
}

// The path as a body sees it: where it starts, how it moves, and the half sides of the body's outline.
struct Passage {
    ivec2 start;
    ivec2 move;
    ivec2 halves;
};

// The first axis lies along the path, so the second holds its closest approach. The chord is that of an octagon.
Passage pastUnit(Piece piece, Body body) {
    ivec2 step = shrink(velocityOf(body), VELOCITY_BITS);
    ivec2 start = clamp(piece.from.xy - body.position - shrink(step * piece.time.x, SHARE_BITS), -NEARBY, NEARBY);
    ivec2 move = piece.to.xy - piece.from.xy - shrink(step * (piece.time.y - piece.time.x), SHARE_BITS);
    ivec2 forward = move == ivec2(0) ? ivec2(1 << DIRECTION_BITS, 0) : directionOf(move);
    int radius = radiusOf(body) + piece.girth, closest = component(start, rightOf(forward));
    int chord = clamp((radius * 181 >> 7) - abs(closest), 0, radius);
    return Passage(ivec2(component(start, forward), closest), ivec2(component(move, forward), 0), ivec2(chord, radius));
}

Passage pastBuilding(Piece piece, Motion body, Kind kind) {
    ivec2 start = seenFrom(body, piece.from.xy);
    return Passage(start, seenFrom(body, piece.to.xy) - start, unpackPair(kind.footprint) + piece.girth);
}

void meetBody(Piece piece, uint index, bool building, inout Blow first) {
    Body body = bodies[index];
    uint slot = bodySlots[index];
    Kind kind = statsOf(badges[slot]);
    Passage passage = building ? pastBuilding(piece, motions[slot], kind) : pastUnit(piece, body);
    // A building on a slope reaches down to the ground all round.
    int base = heightAt(body.position), top = base + kind.stature + piece.girth, bottom = base - (building ? 2 * kind.radius : piece.girth);
    ivec2 shares = narrowed(ivec2(0, WHOLE), passage.start.x, passage.move.x, passage.halves.x);
    shares = narrowed(shares, passage.start.y, passage.move.y, passage.halves.y);
    shares = narrowed(shares, piece.from.z - (top + bottom >> 1), piece.to.z - piece.from.z, top - bottom >> 1);
    bool sooner = shares.x < first.share || shares.x == first.share && slot < first.slot;
    if (shares.x <= shares.y && sooner && slot != piece.shooter) first = Blow(shares.x, slot, building ? STRUCK_BUILDING : STRUCK_UNIT);
}

// The next body of a band that could stop it. Most cannot, and this loop is cheap.
uint nextInTheWay(Piece piece, Query query, Band band, uint i) {
    ivec2 low = min(piece.from.xy, piece.to.xy), high = max(piece.from.xy, piece.to.xy);
    for (; i < band.count; i++) {
        Body body = bodies[bodyIn(query, band, i)];
        int reach = radiusOf(body) + 2 * piece.girth + widest(velocityOf(body) >> VELOCITY_BITS);
        if (among(nationOf(body), piece.stops) && widest(body.position - clamp(body.position, low, high)) <= reach) break;
    }
    return i;
}

Blow firstBlow(Piece piece, inout uint fuel) {
    int before = piece.from.z - heightAt(piece.from.xy), after = piece.to.z - heightAt(piece.to.xy);
    int above = clamp(before, 0, NEARBY), lowest = min(piece.from.z, piece.to.z) - max(piece.from.z - before, piece.to.z - after);
    Blow first = Blow(after > 0 ? MISSED : shareOf(above, above + min(-after, NEARBY)), NONE, STRUCK_GROUND);
    uint end = piece.stops == 0u ? 0u : lowest <= arsenal.tallestBuilding ? grid.tiers : grid.crowdTiers;
    for (uint t = lowest <= arsenal.tallestUnit ? 0u : grid.crowdTiers; t < end; t++) {
        int margin = tiers[t].radius + 2 * piece.girth + arsenal.longestStep;
        Query query = queryOf(tiers[t], min(piece.from.xy, piece.to.xy) - margin, max(piece.from.xy, piece.to.xy) + margin);
        int y = query.low.y;
        do {
            Band band = bandOf(query, y, fuel);
            uint i = 0u;
            do {
                i = nextInTheWay(piece, query, band, i);
                if (i < band.count) meetBody(piece, bodyIn(query, band, i), t >= grid.crowdTiers, first);
            } while (++i < band.count);
        } while ((y += BAND_ROWS) <= query.high.y);
    }
    return first;
}

ivec3 partWay(ivec3 from, ivec3 to, int share) {
    return from + ivec3(shrink((to.xy - from.xy) * share, SHARE_BITS), shrink((to.z - from.z) * share, SHARE_BITS));
}

// It leaves its own side's ranks and walls before it can hit them. A fragment leaves whatever it burst on.
uint nationsInTheWay(Shot shot, bool fragment, bool rising) {
    if (rising) return fragment ? 0u : enemiesOf(shot);
    return weapons[shot.row].friendScale != 0u ? 0xFFFFFFFFu : enemiesOf(shot);
}

void main() {
    if (invocation() >= roll[0].count) return;
    uint place = missileList[invocation()];
    Flight flight = flights[place];
    Shot shot = shots[place];
    Weapon weapon = weapons[shot.row];
    int age = int(clock.tick - flight.since);
    ivec3 from = flightAfter(flight, age - 1), to = flightAfter(flight, age), velocity = velocityAfter(flight, age);
    bool fragment = lookOfFlight(flight) == MISSILE_FRAGMENT;

    Piece piece = Piece(from, from, ivec2(0), weapon.girth, nationsInTheWay(shot, fragment, to.z > from.z), shot.shooter);
    int stride = WHOLE >> piecesIn(to - from);
    uint fuel = WALK_FUEL >> 1; // a body may take a turn of two loops
    Blow blow;
    do {
        piece.time = piece.time.y + ivec2(0, stride);
        piece.from = piece.to;
        piece.to = partWay(from, to, piece.time.y);
        blow = firstBlow(piece, fuel);
    } while (blow.share == MISSED && piece.time.y < WHOLE);
    if (blow.share == MISSED && !isSpent(flight, age)) return;

    ivec3 point = partWay(piece.from, piece.to, min(blow.share, WHOLE));
    if (blow.slot == NONE) point.z = heightAt(point.xy);
    else hurt(shot, fragment ? weapon.fragmentDamage : weapon.damage, blow.slot, FULL_FORCE);
    uint status = blow.slot & SLOT_MASK | flightStatusOf(MISSILE_STRUCK, lookOfFlight(flight)) | blow.struck << MISSILE_STRUCK_SHIFT;
    flights[place] = Flight(point.xy, point.z, clock.tick, velocity.xy, velocity.z, status);
}
