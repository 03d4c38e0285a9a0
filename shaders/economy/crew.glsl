// Reads the crews, and what each row can do.
#include "economy/records.glsl"
#include "unit/clock.glsl"
#include "unit/unit.glsl"

uniform Economy { EconomyShape economy; };
readonly buffer Crews { Crew crews[]; };
readonly buffer Crafts { Craft crafts[]; };

Craft craftOf(Badge badge) { return crafts[statsRowOf(badge)]; }

bool isCrewGroup(uint group) { return group - economy.firstCrewGroup < 2u * economy.crews; }

uint crewOfGroup(uint group) { return (group - economy.firstCrewGroup) >> 1; }

uint groupOfCrew(uint crew, bool laden) { return economy.firstCrewGroup + 2u * crew + uint(laden); }

bool owns(Badge badge, Burden burden) { return burden.owner == badge.id + 1u; }

// The crew that a living unit works for, or NONE. One that carries for its last job is in the porters' group meanwhile.
uint jobOf(Badge badge, uint group, Burden burden, Chore chore) {
    return !isCrewGroup(group) ? NONE : owns(badge, burden) ? chore.crew : crewOfGroup(group);
}

// Lodes share the words in which they are claimed, which only ever delays a worker.
uint claimOf(uint lode) { return highProduct(scramble(lode), clock.slots); }
