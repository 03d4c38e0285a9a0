// drift.comp for a battle with skills.
#define SPELLS
#include "base/invocation.glsl"
#include "draw/flourish.glsl"
#include "draw/drift.comp"
