// pose.comp for animals.
#include "base/invocation.glsl"
#include "draw/guised.glsl"

writeonly buffer FigureGuises { Guise figureGuises[]; }; // one for each of the figures

#include "draw/pose.comp"
