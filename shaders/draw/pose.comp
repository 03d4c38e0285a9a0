// Works out where a unit stands between two ticks, its frame and its level of detail, and lists it
// for that level's draw. Reads the unit and what was remembered of it; writes that anew, its figure
// and what more detail would cost. An invocation is a unit that cull.comp listed.
#include "base/invocation.glsl"
#include "draw/animate.glsl"
#include "draw/burden.glsl"
#include "draw/detail.glsl"
#include "draw/stats.glsl"
#include "draw/track.glsl"

uniform Params { PoseParams params; };
uniform Rolls { Roll roll; };
uniform Detail { vec4 detail; };
readonly buffer InSight { uint sighted[]; };
readonly buffer Lives { int lives[]; };
readonly buffer Motions { Motion motions[]; };
readonly buffer Fighters { Fighter fighters[]; };
readonly buffer Meshes { Mesh meshes[]; };
readonly buffer EmptyCommands { Command emptyCommands[]; };
buffer Tracks { Track tracks[]; };
buffer Memories { Memory memories[]; };
buffer Commands { Command commands[]; };
buffer Costs { uint costs[]; };
writeonly buffer Figures { Figure figures[]; };
writeonly buffer Sprites { Figure sprites[]; };

const uint MEMORY_TICKS = 40u;
const float FADE = 4.0 * 16.0;  // from one clip to the next, in 16ths of a tick
const float RELUCTANCE = 1.06;  // how much taller a unit must be to take a finer level than to keep it
const float GRADE_RATIO = 1.6;  // of the heights at which one mesh and the next begin
const uint FRAME_MASK = (1u << FRAME_BITS) - 1u;

// A unit's grade is 0 for a sprite, and rises through its meshes from the coarsest.
uint gradeAt(float pixels, Look look) {
    return uint(clamp(floor(log2(pixels / float(SPRITE_PIXELS)) / log2(GRADE_RATIO)) + 1.0, 0.0, float(look.levels)));
}

uint meshOf(uint grade, Look look) { return look.firstMesh + look.levels - grade; }

// The ground hides what a finer shadow would add.
uint shadowOf(uint grade) { return grade > 2u ? grade - 1u : 1u; }

uint verticesOf(uint grade, Look look) {
    return grade == 0u ? 0u : meshes[meshOf(grade, look)].vertices + meshes[meshOf(shadowOf(grade), look)].vertices;
}

// These do not depend on the present detail, so the budget has no feedback with which to swing.
void reportCosts(float pixels, Look look) {
    for (uint grade = params.budgeted == 0u ? 0u : gradeAt(pixels, look); grade > 0u; grade--) {
        float needed = stepOfDetail(float(SPRITE_PIXELS) * pow(GRADE_RATIO, float(grade - 1u)) / pixels);
        uint more = verticesOf(grade, look), less = verticesOf(grade - 1u, look);
        atomicAdd(costs[uint(clamp(needed, 0.0, float(DETAIL_STEPS - 1u)))], more - min(less, more));
    }
}

// A full list takes no more, and its count ends at its room.
bool listed(uint command, Figure figure) {
    Command empty = emptyCommands[command];
    uint place = atomicAdd(commands[command].instances, 1u);
    if (place < empty.room) figures[empty.list + place] = figure;
    else atomicMin(commands[command].instances, empty.room);
#ifdef ANIMALS
    if (place < empty.room) figureGuises[empty.list + place] = guises[sighted[invocation()]];
#endif
    return place < empty.room;
}

// Where the last frame was not of the tick before, the velocity stands in for the step.
Track advanced(Track track, Motion motion, int life, uint ticks) {
    if (ticks == 0u) return track;
    ivec2 step = ticks == 1u ? motion.position - track.position : life < 0 ? ivec2(0) : shrink(unpackPair(motion.velocity), VELOCITY_BITS);
    return Track(motion.position, packPair(step), motion.heading & 0xFFFFu | (ticks == 1u ? track.headings : motion.heading) << 16);
}

void main() {
    if (invocation() >= roll.count) return;
    uint slot = sighted[invocation()];
    Badge badge = badges[slot];
    Look look = looks[typeOf(badge)];
    Kind kind = presentStatsOf(badge, slot);
    Motion motion = motions[slot];
    int life = lives[slot];
    Memory memory = memories[slot];
    Track last = tracks[slot];
    bool known = memory.id == badge.id && view.tick - memory.tick <= MEMORY_TICKS;
    Track track = advanced(last, motion, life, known ? view.tick - memory.tick : MEMORY_TICKS);
    ivec2 step = unpackPair(track.step);
#ifdef ANIMALS
    Guise guise = guises[slot];
    look = resized(look, guise);
    look.stride = max(look.stride, QUICKEST_STRIDE * length(vec2(step)) / MILLIMETRES);
    float lift = guise.lift;
    Fighter fighter = Fighter(0u, 0u, 0u, 0);
#else
    const float lift = 0.0;
    Fighter fighter = fighters[slot];
#endif

    // The walk goes by distance, so that feet do not slide.
    float gait = known ? float(memory.gait & 0xFFFFu) / 65536.0 + cyclesOf(track.position - last.position, motion.heading, look) : quirkOf(badge.id, 3u);
    uint lastRole = known ? memory.gait >> 19 & 3u : IDLE;
    Moment moment = momentOf(badge, kind, life, fighter, look, walks(step, kind, lastRole), gait - view.lag * cyclesOf(step, motion.heading, look));
    Burden burden = burdenOf(slot, badge);
    if (burden.working != 0u && moment.role == IDLE) moment = toilingOf(badge, look);
#ifdef ANIMALS
    moment = momentOfAnimal(moment, guise.manner, badge, look);
#endif
    bool building = false;
#ifndef NO_BUILDINGS
    building = isBuilding(kind);
    if (building) {
        float remembered = float(memory.gait & 0xFFFFu) / 65536.0 * MOST_RUIN;
        int soundness = soundnessOf(life, kind, burden);
        float ruin = known ? ruinAfter(remembered, float(view.tick - memory.tick), soundness, kind, look) : ruinOf(soundness, kind, look);
        moment = momentOfBuilding(badge, soundness, kind, look, ruin);
#ifndef NO_SKY
        if (moment.role == IDLE && has(look, HAS_SAILS)) moment.share = fract(view.sails + quirkOf(badge.id, 2u));
#endif
        if (moment.role == IDLE && unbuiltOf(burden) > 0.0) moment.share = 0.0;
        gait = ruin / MOST_RUIN;
    }
#endif
    uint frame = frameOf(moment, look), now = (view.tick << 4) - uint(view.lag * 16.0) << FRAME_BITS;
    // A fade starts when the old pose was last true, so frames that are far apart show none of it.
    uint since = (known ? min(memory.tick, view.tick - 1u) : view.tick - MEMORY_TICKS) << 4 + FRAME_BITS;
    uint fade = !known ? since : moment.role != lastRole ? since | memory.gait >> 21 : memory.fade;
    float fading = max(1.0 - float(now - (fade & ~FRAME_MASK) >> FRAME_BITS) / FADE, 0.0);

    vec2 at = placeOf(track);
    float pixels = pixelsOf(look, badge, seenFromEye(vec3(at, floorAt(track.position) + lift)));
    reportCosts(pixels, look);
    uint grade = gradeAt(pixels * detail.x, look);
    if (known) grade = clamp(memory.gait >> 16 & 7u, gradeAt(pixels * detail.x / RELUCTANCE, look), grade);
    // A sprite has too few headings to keep the pieces of a fence in line.
    if (building) grade = max(grade, 1u);
    tracks[slot] = track;
    memories[slot] = Memory(badge.id, view.tick, uint(fract(gait) * 65536.0 + 0.5) & 0xFFFFu | grade << 16 | moment.role << 19 | frame + 32u >> 6 << 21, fade);

    uint marks = headingOf(track) | nationOf(badge) << 12 | typeOf(badge) << 17 | fateOf(life, kind) << 25;
    Figure figure = Figure(at, marks, frame | (fade & FRAME_MASK) << 16 | uint(fading * 63.0) << 26);
#ifndef NO_ECONOMY
    if (figure.pose >> 26 == 0u || unbuiltOf(burden) > 0.0) figure.pose = frame | uint(ceil(unbuiltOf(burden) * float(FRAME_MASK))) << 16;
#endif
    if (grade > 0u && listed(FIRST_MESH + meshOf(grade, look), figure)) listed(FIRST_MESH + params.meshes + meshOf(shadowOf(grade), look), figure);
    else sprites[atomicAdd(commands[SPRITES].count, 1u)] = Figure(at, marks, rowOf(moment, look) | slot << 8);
#ifdef ANIMALS
    // A sprite has no room for a shadow so far below it.
    if (grade == 0u && lift > 0.0) listed(FIRST_MESH + params.meshes + meshOf(1u, look), figure);
#endif
}
