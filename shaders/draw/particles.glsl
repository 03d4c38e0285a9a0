// The records of particles. A particle has no state: its place and look follow from its source, its
// lane and the time. A lane is born again each life, and any first few lanes are spread evenly over one.

// As scenario.EmitterCause.
const uint ON_PLUME = 0u;
const uint ON_UNIT = 1u;
const uint ON_FLAME = 2u;
const uint ON_FIRE = 3u;
const uint ON_FLIGHT = 4u;
const uint ON_BLOW = 5u;
const uint ON_DEATH = 6u;
const uint ON_COLLAPSE = 7u;
const uint ON_STRIKE = 8u;
const uint ON_CHIMNEY = 9u;
const uint ON_LAMP = 10u;
// Those that only the layers of a skill's look have.
const uint ON_CAST = 11u;
const uint ON_WAY = 12u;
const uint ON_HEAD = 13u;
const uint ON_LANDING = 14u;
const uint ON_CHARM = 15u;

// What such a layer's lanes are, if not loose particles: the pieces of a line, or a sprite that lies level.
const uint RIBBON_FORM = 1u;
const uint FLAT_FORM = 2u;

// As scenario.EmitterShape.
const uint IN_BALL = 0u;
const uint IN_DISC = 1u;
const uint IN_RING = 2u;
const uint IN_BOX = 3u;
const uint IN_BODY = 4u;
const uint IN_BOLT = 5u;

// The layers of the atlas. Those of scenario.ParticleSprite lie between the missiles' and the ribbon's.
const uint ARROW_LAYER = 0u;
const uint ROD_LAYER = 1u;
const uint STONE_LAYER = 2u;
const uint FIRST_SPRITE = 3u;
const uint RIBBON_LAYER = 39u;
const uint LAYER_MASK = 63u;
const int HEAT_SHIFT = 6;
const int BLOT_TEXELS = 64;

const uint LIFE_STOPS = 25u; // for each emitter
const uint MISSILE_LOOKS = 6u;
const uint MOST_LANES = 4000000u;
const uint FEWEST_TENTHS = 6u; // of a pixel, that a spray's particles must span

// The draws of particles, and of missiles. What is large is a quad, and what is small a point.
const uint QUAD_BLOTS = 0u;
const uint POINT_BLOTS = 1u;

// See scenario.Emitter.
struct Emitter {
    vec4 extent;   // and the noise
    vec4 offset;   // and the noise's rate
    vec4 velocity; // and the speed outwards
    vec4 force;    // and the drag
    float rate;
    float perMetre;
    float leastSpeed;
    float inherit;
    uint burst;
    uint life;     // ticks
    uint cause;
    uint shape;
    float variety;
    float spin;    // radians a second
    float stretch;
    uint style;    // its layer of the atlas, above 6 bits its heat, and above 8 its glow
    float size;    // the largest
    float streak;  // the longest that its own speed stretches a particle
    float reach;   // no particle strays farther from where its source was
    float chance;
    float light;
    uint lightColor;
    uint hits;
    float wind;
    uint form;     // This and the rest are 0 but for skills.
    float swirl;   // radians a second, round the upright or round a spell's way
    float phase;   // of a strand round that way
    float stagger; // seconds by which a burst's particle may be late
};

struct LifeStop {
    uint color;
    float size;
};

// The emitters of a look of missile, or of a type of unit: a run of the fittings.
struct Outfit {
    uint first;
    uint count;
    uint causes;    // a bit for each
    uint longest;   // life
    float reach;    // of its particles and its light
    float size;     // of the largest particle
    float blowSize; // of the largest that a blow gives off
    uint unused;
};

// The run of emitters that a skill has.
struct Regalia {
    uint first;
    uint plain; // a bit for each that shows even in a throng
    uint count;
    uint charm; // of the units under its effect, or NONE
};

const uint WAKE_SPLIT = 1u; // it is not the first of its cast
const uint WAKE_RECAST = 2u;

// A spell in one frame. The first five are its Path.
struct Wake {
    ivec2 from;
    uint direction;
    int span;
    int phase;
    int bow;
    uint flight; // a pair: its ticks, and the skill
    uint identity;
    ivec2 end;
    uint ticks;  // a pair: since its launch, and after which it ended, or 0
    uint flags;
};

const uint THRONG_CELLS = 64u;   // each way
const uint MOST_TRAILING = 160u; // particles behind one spell

struct Plume {
    ivec2 position;
    float height;
    float scale;
    int tick;
    int until;
    uint emitter;
    uint unused;
};

// One emitter on one source, in one frame. Its times are seconds.
struct Spray {
    vec4 at;       // where its source is, or stopped; and its scale
    vec4 velocity; // of its source there, or the way to a bolt's start; and how long it had emitted by then
    uvec2 body;    // halves: half its depth and width, its height and its heading. Or the place of its spell
    float since;   // from then until the frame
    float rests;   // for how much of that it went on emitting
    float topRate; // the births a second that its lanes can give
    uint seed;
    uint emitter;
    uint slot;     // whose trace it follows, or NONE
    uint key;      // its source's place in the prefix sum
    uint first;    // of its particles: among its source's, and once dealt among all
    uint lanes;
    float opacity;
};

// What a frame asks of the pool.
struct Demand {
    uint low;
    uint high;
    uint sprays;
    uint most; // that any frame has wanted
};

struct SprayParams {
    uint listing; // 0 while the demand is summed
    uint sources; // of every kind
    uint first;   // of the kind that is dispatched
    uint count;
    uint pool;
    uint room;    // for sprays
    uint period;  // ticks between the marks of a trace, or 0 with no traces
    uint ruinous; // 0 with no ruins
};

// Where a unit was and how it burnt, at each of the last few multiples of a period.
const uint TRACE_MARKS = 7u;

struct Trace {
    uvec4 newer; // the latest first
    uvec4 older; // and last its id
};

// When a building last lost a stage.
struct Ruin {
    uint who; // its id, and above 24 bits its stage
    int tick;
};

// A particle or a missile on the picture.
struct Blot {
    vec2 pixel;
    vec2 axis;   // from its middle to its top, in pixels; 0 when it does not show
    float depth;
    float slope; // what its top adds to the depth
    uint color;
    uint style;  // as an emitter's, and above 16 bits half its width, as a half
};

// The light of flames is kept on a square of cells round the camera's target.
const int LIGHT_CELLS = 128;

struct LightMap {
    vec2 corner;   // the first cell's, in the view's metres
    float density; // cells a metre
    float shining; // 0 when nothing gives light
};
