// Lists props for their draws.
#include "draw/floor.glsl"

readonly buffer EmptyPropCommands { Command emptyPropCommands[]; };
buffer PropCommands { Command propCommands[]; };
writeonly buffer Props { Prop props[]; };

const uint UNTINTED = 0xFFFFFFu;

// A full list takes no more, and its count ends at its room.
bool placed(uint shape, Prop prop) {
    Command empty = emptyPropCommands[shape];
    uint place = atomicAdd(propCommands[shape].instances, 1u);
    if (place < empty.room) props[empty.list + place] = prop;
    else atomicMin(propCommands[shape].instances, empty.room);
    return place < empty.room;
}

// The pixels that a metre spans.
float pixelsAt(vec3 seen) { return view.focal / max(seen.z, view.nearest); }
