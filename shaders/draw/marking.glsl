// The marks under units, and the bars over them.

// Who has one.
const uint ON_NOBODY = 0u;
const uint ON_CHOSEN = 1u;
const uint ON_HURT = 2u; // and on the chosen
const uint ON_ALL = 3u;

struct Marking {
    uint viewer; // a nation, or NONE for one who takes all as their own
    uint rings;
    uint bars;
    uint room;   // the ids that there are bits for
    uint hoveredSlot;
    uint hoveredID;
    float scale; // of lines and bars
    uint unused;
};

// The mark and the bar of a mesh, or of the unit under the cursor.
struct Emblem {
    vec2 at;
    uint marks; // 12 bits of heading, 8 of type, 2 of shape, 2 of emphasis and 1 for a bar
    uint state; // its health and its soundness, as halves
};

const uint MOST_EMBLEMS = 32768u;

struct EmblemParams {
    uint hovering; // 1 for the one unit, in place of those that were posed
};
