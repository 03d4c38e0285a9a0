// Units as they are drawn. Each is a mesh at one of several levels of detail, a sprite or a speck.

// The draws: sprites, specks, each mesh, and then each mesh as a shadow.
const uint SPRITES = 0u;
const uint SPECKS = 1u;
const uint FIRST_MESH = 2u;

// The atlas of sprites, as package bake lays it out.
const int CELL_SIDE = 32;
const int HEADINGS = 16;
const int ELEVATIONS = 4;
const int SPRITE_ROWS = 24;
const int LOWEST_ELEVATION = 10;
const int ELEVATION_STEP = 24;

// A figure that is fewer pixels tall than these is a sprite, and then a speck.
const int SPRITE_PIXELS = 26;
const int SPECK_PIXELS = 6;

// With no sky, no shadow is longer than this many hundredths of its height.
const int LONGEST_SHADOW = 85;

const int FRAME_BITS = 10;

// A type's fixtures, which work only under a sky.
const uint HAS_WINDOWS = 1u;
const uint HAS_SAILS = 2u;

// How a type of unit is drawn. The vectors of four are by role: idle, walk, attack and death.
struct Look {
    float stature; // the longest side of it, standing
    float reach;   // no frame or shadow lies farther from its feet
    float scale;
    uint model;
    uint firstMesh;
    uint levels;
    float stride;
    float impact;  // the share of the attack after which the blow lands
    uvec4 firstFrames;
    uvec4 frames;
    vec4 ticks;
    uvec4 rows;    // the first in the atlas, and above 8 bits how many
    vec4 speck;    // its mean colour, and the share of that which is its nation's
    vec2 girth;    // the side of a square that covers as much as it does: from the side, and from above
    float lying;   // the height of its corpse
    float height;  // standing
    vec4 stretch;  // of a building's meshes, along the model's axes; and last its fixtures
};

// One level of one model.
struct Mesh {
    vec4 low;
    vec4 grain; // the model's units in each step of a point's position
    uint firstPoint;
    uint firstVertex;
    uint vertices;
    uint unused;
};

struct Vertex {
    vec2 uv;
    uint color; // its alpha is the share of the nation's colour
    uint owner; // its mesh, and above 16 bits its texture
};

// A unit in one frame. A sprite's pose is its row, and above 8 bits its slot.
// In an economy, a mesh that does not fade has the share of it that is unbuilt in place of that frame.
struct Figure {
    vec2 at;
    uint marks; // 12 bits of heading, 5 of nation, 8 of type and 7 of its fate
    uint pose;  // a frame, 6 bits towards the next, the frame that it fades from, and 6 bits of that
};

// What is remembered of a unit from the last frame that showed it.
struct Track {
    ivec2 position;
    uint step;     // a pair: how far it moved in that tick
    uint headings; // then, and a tick before
};

struct Memory {
    uint id;
    uint tick;
    uint gait; // 16 bits of its walk's phase or its ruin, 3 of its level, 2 of its role, and its frame
    uint fade; // the frame that it fades from, then when that began, in 16ths of a tick
};

// The vertices that each step up in detail would add, from the least detail to all of it.
const uint DETAIL_STEPS = 128u;

struct PoseParams {
    uint meshes;
    uint budgeted; // 0 without a budget of vertices
};

struct BudgetParams {
    uint budget;
    float ease; // how much of the way it goes, when it adds detail
};

struct MeshParams {
    uint firstCommand;
};
