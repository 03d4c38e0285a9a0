// Reads a vertex of a figure from the baked frames. An invocation is a vertex of an instance.
#include "draw/frames.glsl"
#include "draw/rise.glsl"

uniform Params { MeshParams params; };
readonly buffer EmptyCommands { Command emptyCommands[]; };
readonly buffer Figures { Figure figures[]; };

struct Posed {
    Figure figure;
    Look look;
    vec3 position; // its z is its height above the ground
    vec3 normal;
    float top;     // of what has been built of it
};

// OpenGL 4.3 does not tell a shader which command it draws, so each vertex names its mesh.
Posed posed(Vertex vertex) {
    Mesh mesh = meshes[vertex.owner & 0xFFFFu];
    uint place = emptyCommands[params.firstCommand + (vertex.owner & 0xFFFFu)].list + uint(gl_InstanceID);
    Figure figure = figures[place];
    uint own = mesh.firstPoint + uint(gl_VertexID) - mesh.firstVertex, first = own + ((figure.pose & 0xFFFFu) >> 6) * mesh.vertices;
    uint fadedFrame = figure.pose >> 16 & 0x3FFu;
#ifndef NO_ECONOMY
    float unbuilt = figure.pose >> 26 == 0u ? float(fadedFrame) / 1023.0 : 0.0;
    if (unbuilt > 0.0) fadedFrame = 0u;
#endif
    uvec2 before = points[first], after = points[first + mesh.vertices], faded = points[own + fadedFrame * mesh.vertices];
    float between = float(figure.pose & 63u) / 64.0, fading = float(figure.pose >> 26) / 63.0;

    Look look = lookOf(figure);
#ifdef ANIMALS
    Guise guise = figureGuises[place];
    look = resized(look, guise);
#endif
    mat3 axes = axesOf(figure);
    vec3 local = mesh.low.xyz + mesh.grain.xyz * mix(mix(positionIn(before), positionIn(after), between), positionIn(faded), fading);
    vec3 normal = mix(mix(normalIn(before), normalIn(after), between), normalIn(faded), fading);
#ifndef NO_BUILDINGS
    local *= look.stretch.xyz;
    normal /= look.stretch.xyz;
#endif
    Posed it = Posed(figure, look, axes * local * look.scale + vec3(figure.at, -sunkOf(figure) * look.lying), axes * normal, 0.0);
#ifndef NO_ECONOMY
    // What is yet to be built is pressed flat, which closes the walls with a deck and gives the right shadow.
    it.top = unbuilt > 0.0 ? topOf(unbuilt, look.height) : FINISHED;
    it.position.z = min(it.position.z, it.top);
#endif
#ifdef ANIMALS
    // The legs of one that crouches are pressed together, which leaves a snake above the ground.
    const float FOLDED = 0.35;
    it.position.z = max(it.position.z - guise.crouch, min(it.position.z, FOLDED * it.position.z)) + guise.lift;
#endif
    return it;
}
