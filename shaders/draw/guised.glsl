// Makes a shader of units draw animals, whose buffers then go by the names of the units'.
#define ANIMALS
#include "draw/figures.glsl"
#include "draw/nature.glsl"

readonly buffer Guises { Guise guises[]; };

Look resized(Look look, Guise guise) {
    look.stature *= guise.size;
    look.scale *= guise.size;
    look.stride *= guise.size;
    look.girth *= guise.size;
    look.lying *= guise.size;
    look.height *= guise.size;
    return look;
}
