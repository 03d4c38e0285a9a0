// shadow.vert for animals.
#include "draw/guised.glsl"

readonly buffer FigureGuises { Guise figureGuises[]; }; // one for each of the figures

#include "draw/shadow.vert"
