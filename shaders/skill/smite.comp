// Lets a spell touch the units of its scope: those in its area as it lands, or those that the head of its
// vector has just come upon. Reads bodies; writes wounds, doses, and how many it touched, with
// the nearest. An invocation is a spell that is due.
#include "base/invocation.glsl"
#include "base/records.glsl"
#include "grid/query.glsl"
#include "skill/landing.glsl"
#include "skill/sides.glsl"
#include "skill/touch.glsl"

uniform SmiterRoll { Roll smiterRoll; };
readonly buffer Smiters { uint smiters[]; };
readonly buffer Spells { Spell spells[]; };
readonly buffer Authorships { Authorship authorships[]; };
writeonly buffer Outcomes { uvec2 outcomes[]; };

const uint SMITING_FUEL = 3000u; // each body may also be touched
const int FARTHEST = 60000;      // from the start of a stretch to a body that it touches

// A piece of a path, as a parabola; or a point.
struct Stretch {
    ivec2 start;
    Ray way;
    int bulge;   // to the right, at its middle
    int inverse; // of its length
};

Stretch stretchOf(ivec2 start, ivec2 middle, ivec2 end) {
    Ray way = rayOf(end - start);
    int bulge = clamp(component(clamp(middle - start, -FARTHEST, FARTHEST), rightOf(way.direction)), -way.span, way.span);
    return Stretch(start, way, bulge, int(quotient(1u << 2 * PROGRESS_BITS + 6, uint(max(way.span, 1)))));
}

Stretch stretchOf(Path path, Skill skill, int from, int to) {
    return stretchOf(pointOn(path, skill, from), pointOn(path, skill, from + to >> 1), pointOn(path, skill, to));
}

int gapFrom(Stretch stretch, ivec2 point) {
    ivec2 offset = clamp(point - stretch.start, -FARTHEST, FARTHEST);
    int onIt = clamp(component(offset, stretch.way.direction), 0, stretch.way.span);
    int aside = shrink(stretch.bulge * archAt(onIt * stretch.inverse >> PROGRESS_BITS + 6), PROGRESS_BITS);
    return roughLength(offset - along(stretch.way.direction, onIt) - along(rightOf(stretch.way.direction), aside));
}

struct Sweep {
    Stretch now;
    Stretch before;
    bool fresh;  // nothing came before
    int radius;
    uint nations;
    uint spared; // a slot
};

bool isTouched(Sweep sweep, Body body) {
    int reach = sweep.radius + radiusOf(body);
    ivec2 was = body.position - shrink(velocityOf(body) * int(SWEEP_TICKS), VELOCITY_BITS);
    return among(nationOf(body), sweep.nations) && gapFrom(sweep.now, body.position) <= reach && (sweep.fresh || gapFrom(sweep.before, was) > reach);
}

// The eight least keys so far, in order. A key is a rough distance and then a ticket, so no order of bodies matters.
struct Nearest {
    uvec4 first;
    uvec4 second;
};

void offer(inout Nearest nearest, uint key) {
    nearest.second = min(nearest.second, max(uvec4(nearest.first.w, nearest.second.xyz), key));
    nearest.first = min(nearest.first, max(uvec4(0u, nearest.first.xyz), key));
}

uint takeNearest(inout Nearest nearest) {
    uint key = nearest.first.x;
    nearest = Nearest(uvec4(nearest.first.yzw, nearest.second.x), uvec4(nearest.second.yzw, NONE));
    return key;
}

// The one that a spell follows comes before all others.
uint keyOf(Sweep sweep, uint index, uint slot, uint followed) {
    int coarseness = max(findMSB(sweep.now.way.span + sweep.radius + 1000) - 6, 0);
    uint distance = uint(min(roughDistance(bodies[index].position, sweep.now.start) >> coarseness, 253)) + 1u;
    return (slot == followed ? 0u : distance << 24) | ticketOf(slot) & TICKET_MASK;
}

// Touches all that it finds, or else only ranks them. Returns how many it touched.
uint walk(Sweep sweep, Payload payload, bool all, uint followed, inout Nearest nearest) {
    ivec2 end = sweep.now.start + along(sweep.now.way.direction, sweep.now.way.span);
    uint fuel = SMITING_FUEL, touched = 0u, t = 0u;
    do {
        int reach = sweep.radius + abs(sweep.now.bulge) + tiers[t].radius;
        Query query = queryOf(tiers[t], min(sweep.now.start, end) - reach, max(sweep.now.start, end) + reach);
        for (int y = query.low.y; y <= query.high.y; y++) {
            Row row = affordable(rowOf(query, y), fuel);
            // Few are touched, and that is dear, so a cheap loop finds them 32 at a time.
            for (uint first = 0u; first < row.count; first += 32u) {
                uint found = 0u;
                for (uint i = first; i < min(row.count, first + 32u); i++) {
                    Body body = bodies[bodyIn(query, row, i)];
                    // A body comes again in any other row that wraps onto its own.
                    found |= uint(isTouched(sweep, body) && gridCellOf(query.tier, body.position).y == y) << (i - first);
                }
                for (; found != 0u; found &= found - 1u) {
                    uint index = bodyIn(query, row, first + uint(findLSB(found))), slot = bodySlots[index];
                    if (slot == sweep.spared) continue;
                    offer(nearest, keyOf(sweep, index, slot, followed));
                    if (all) touch(payload, slot);
                    touched += uint(all);
                }
            }
        }
    } while (++t < grid.crowdTiers);
    return touched;
}

Sweep sweepOf(Spell spell, Skill skill, Authorship author, uint caster) {
    Path path = pathOf(spell, skill, splitOf(author));
    uint age = clock.tick - spell.since, last = quotient(age - 1u, SWEEP_TICKS) * SWEEP_TICKS;
    int head = progressAfter(spell, age), neck = progressAfter(spell, last), tail = progressAfter(spell, last - min(last, SWEEP_TICKS));
    uint nations = nationsFor(skill, author.marks & 31u);
    if (skill.targeting == ALONG_VECTOR) {
        return Sweep(stretchOf(path, skill, neck, head), stretchOf(path, skill, tail, neck), last == 0u && legOf(author) == 0u, skill.radius, nations, caster);
    }
    Stretch point = Stretch(burstsRoundCaster(skill, author) ? spell.from : landingOf(spell, skill), Ray(ivec2(0), 0), 0, 0);
    return Sweep(point, point, true, skill.radius, nations, NONE);
}

void main() {
    if (invocation() >= smiterRoll.count) return;
    uint place = smiters[invocation()];
    Spell spell = spells[place];
    Authorship author = authorships[place];
    Skill skill = skills[skillOf(author)];
    Payload payload = payloadOf(author, skill);
    Nearest nearest = Nearest(uvec4(NONE), uvec4(NONE));
    bool all = skill.most == NONE;
    uint touched = walk(sweepOf(spell, skill, author, payload.caster), payload, all, followedBy(spell, skill), nearest);
    uint first = nearest.first.x == NONE ? NONE : holderOf(nearest.first.x);
    for (; !all && author.touched + touched < skill.most && nearest.first.x != NONE; touched++) touch(payload, holderOf(takeNearest(nearest)));
    outcomes[invocation()] = uvec2(touched, first);
}
