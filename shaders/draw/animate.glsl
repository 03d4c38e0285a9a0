// Chooses what a unit shows of its clips, from what the simulation has it do.
#include "building/stage.glsl"
#include "draw/look.glsl"

const uint IDLE = 0u, WALK = 1u, ATTACK = 2u, DEATH = 3u;

// A role, and the share of its clip that has passed.
struct Moment {
    uint role;
    float share;
};

// Cycles of the walk in a move, which are negative for a step back.
float cyclesOf(ivec2 move, uint heading, Look look) {
    float angle = float(heading & 0xFFFFu) * (TURN / 65536.0), span = length(vec2(move));
    bool back = dot(vec2(move), vec2(cos(angle), sin(angle))) < -0.5 * span;
    return (back ? -span : span) / (MILLIMETRES * look.stride);
}

// The wind-up is stretched so that the clip's impact is the tick of the damage. The recovery has
// its own pace, unless the next blow comes sooner. 1 or more when there is no blow to show.
float shareOfBlow(Fighter fighter, Kind kind, Look look, bool walking) {
    int left = unpackPair(fighter.clocks).x;
    float since = float(kind.blowWait - left) - view.lag, delay = float(kind.blowDelay);
    bool struck = kind.blowWait - left >= kind.blowDelay;
    if (left == 0 || isRouting(fighter) || !struck && (fighter.state & SWINGING) == 0u) return 1.0;
    if (since < delay) return since < 0.0 ? 0.0 : look.impact * since / delay;
    if (walking && phaseOf(fighter) != ATTACKING && since > delay + 2.0) return 1.0;
    float recovery = clamp(float(kind.blowWait) - delay - 1.0, 0.5, look.ticks[ATTACK] * (1.0 - look.impact) + 0.5);
    return mix(look.impact, 1.0, (since - delay) / recovery);
}

// It takes more speed to start walking than to go on, or a jostled unit would twitch.
bool walks(ivec2 step, Kind kind, uint lastRole) {
    return length(vec2(step)) > min(16.0, float(kind.speed >> VELOCITY_BITS) / 3.0) * (lastRole == WALK ? 0.4 : 1.0);
}

// The clock wraps after most of an hour, which keeps it exact in a float.
Moment idlingOf(Badge badge, Look look) {
    float breaths = (float(view.tick & 0xFFFFu) - view.lag) / look.ticks[IDLE] * (0.85 + 0.3 * quirkOf(badge.id, 1u));
    return Moment(IDLE, fract(breaths + quirkOf(badge.id, 2u)));
}

// A worker at its lode strikes blow after blow, at a pace of its own.
Moment toilingOf(Badge badge, Look look) {
    float blows = (float(view.tick & 0xFFFFu) - view.lag) / look.ticks[ATTACK] * (0.65 + 0.2 * quirkOf(badge.id, 1u));
    return Moment(ATTACK, fract(blows + quirkOf(badge.id, 2u)));
}

Moment momentOf(Badge badge, Kind kind, int life, Fighter fighter, Look look, bool walking, float gait) {
    if (life <= 0) return Moment(DEATH, clamp((float(-life) - view.lag) / look.ticks[DEATH], 0.0, 1.0));
    float blow = shareOfBlow(fighter, kind, look, walking);
    if (blow < 1.0) return Moment(ATTACK, blow);
    if (walking) return Moment(WALK, fract(gait));
    return idlingOf(badge, look);
}

#ifdef ANIMALS
const float QUICKEST_STRIDE = 5.0; // ticks; one that runs faster takes longer ones, or its legs would flicker

// What its manner makes of the moment that a unit would have. Wings beat by the clock.
Moment momentOfAnimal(Moment usual, uint manner, Badge badge, Look look) {
    float beats = (float(view.tick & 0xFFFFu) - view.lag) / look.ticks[WALK] * (0.9 + 0.2 * quirkOf(badge.id, 1u));
    if (manner == AIRBORNE) return Moment(WALK, fract(beats + quirkOf(badge.id, 2u)));
    if (manner == DOZING) return Moment(IDLE, quirkOf(badge.id, 2u));
    return manner == BUSY && usual.role == IDLE ? toilingOf(badge, look) : usual;
}
#endif

// A building's ruin is the share of its death that it has played. That runs on to its stage at the clip's
// own pace, and a tick further, so that a frame that lags does not show it short of there.
const float MOST_RUIN = 4.0;

float stageShare(int life, Kind kind) { return float(stageOf(life, kind)) / float(STAGES); }

float ruinAfter(float ruin, float ticks, int life, Kind kind, Look look) {
    return min(ruin + ticks / look.ticks[DEATH], stageShare(life, kind) + 1.0 / look.ticks[DEATH]);
}

// One that nobody has watched stands at its stage, or is falling from the last.
float ruinOf(int life, Kind kind, Look look) {
    return life > 0 ? ruinAfter(MOST_RUIN, 0.0, life, kind, look) : ruinAfter(1.0 - 1.0 / float(STAGES), float(-life), life, kind, look);
}

Moment momentOfBuilding(Badge badge, int life, Kind kind, Look look, float ruin) {
    float share = min(ruin - view.lag / look.ticks[DEATH], stageShare(life, kind));
    return share > 0.0 ? Moment(DEATH, share) : idlingOf(badge, look);
}

// In 64ths of a frame.
uint frameOf(Moment moment, Look look) {
    uint last = (look.frames[moment.role] - 1u) << 6;
    return (look.firstFrames[moment.role] << 6) + min(uint(moment.share * float(last)), last - 1u);
}

uint rowOf(Moment moment, Look look) {
    uint rows = look.rows[moment.role] >> 8;
    uint row = uint(moment.share * float(moment.role <= WALK ? rows : rows - 1u) + 0.5);
    return (look.rows[moment.role] & 255u) + (row == rows ? 0u : row);
}
