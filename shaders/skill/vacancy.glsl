// Matches the places that are wanted with those that are vacant, by their ranks in the prefix sum.
#include "skill/skill.glsl"
#include "unit/clock.glsl"

readonly buffer SpellStarts { uint spellStarts[]; };
readonly buffer SpellRuns { SpellRun spellRuns[]; };

uint bitsBelow(uint bits, uint place) { return uint(bitCount(bits & (1u << place) - 1u)); }

// Of the first place that a source wants.
uint rankOf(uint source) {
    if (source < arcana.firstWant) return spellStarts[source];
    uint place = source - arcana.firstWant, run = place / RUN_PLACES;
    return spellStarts[arcana.firstWant + run] + bitsBelow(spellRuns[run].recasting, place % RUN_PLACES);
}

// The vacant place of a rank, or NONE. When too few are vacant, the count starts at a random source, or the
// first army would always be served.
uint vacancyOf(uint rank) {
    uint first = arcana.firstWant + arcana.runs, wanted = spellStarts[first], vacant = spellStarts[first + arcana.runs] - wanted;
    if (wanted > vacant) rank += highProduct(randomOf(0u, FOR_SKILLS + 3u), wanted);
    if (rank >= wanted) rank -= wanted;
    uint run = 0u, place = 0u;
    for (uint step = 1u << findMSB(arcana.runs); step != 0u; step >>= 1) {
        if (run + step < arcana.runs && spellStarts[first + min(run + step, arcana.runs)] - wanted <= rank) run += step;
    }
    uint inRun = rank - (spellStarts[first + run] - wanted), bits = spellRuns[run].vacant;
    for (uint step = RUN_PLACES >> 1; step != 0u; step >>= 1) {
        if (bitsBelow(bits, place + step) <= inRun) place += step;
    }
    return rank < vacant ? run * RUN_PLACES + place : NONE;
}
