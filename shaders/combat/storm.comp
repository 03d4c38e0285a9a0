// melee.comp for a battle with buildings, whose outlines are rectangles. The software driver runs
// every branch, so only a shader of their own keeps their cost out of other battles.
#define WITH_BUILDINGS
#include "combat/melee.comp"
