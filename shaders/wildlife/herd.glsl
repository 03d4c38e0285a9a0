// Most passes run over the slots that roundup.comp listed. One of those may have become vacant since.
#include "base/arithmetic.glsl"
#include "base/invocation.glsl"
#include "base/records.glsl"

uniform HerdRoll { Roll herdRoll; };
readonly buffer Herd { uint herd[]; };

// NONE past the end of the list.
uint listedSlot() { return invocation() < herdRoll.count ? herd[invocation()] : NONE; }
