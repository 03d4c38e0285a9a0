package shaders

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

// The shaders of a team count workgroups for each other, or leave each other a word for each, so they need one size.
var teams = [][]string{
	{"combat/melee.comp", "combat/storm.comp", "combat/blow.comp"},
	{"crowd/avoid.comp", "crowd/walls.comp"},
	{
		"draw/cull.comp", "draw/pose.comp", "draw/wildcull.comp", "draw/wildpose.comp", "draw/emblem.comp", "draw/scout.comp",
		"draw/plumes.comp", "draw/wakes.comp", "draw/wearers.comp", "draw/shatter.comp", "draw/deal.comp", "draw/drift.comp", "draw/shown.comp",
		"draw/throng.comp", "draw/conjure.comp", "draw/charms.comp",
	},
	{"missile/fly.comp", "missile/pierce.comp", "missile/burst.comp"},
	{"missile/lookout.comp", "missile/seek.comp"},
	{"missile/nock.comp", "missile/loose.comp"},
	{"morale/sway.comp", "morale/flee.comp"},
	{"skill/chant.comp", "skill/ponder.comp", "skill/soar.comp", "skill/smite.comp", "skill/wane.comp", "skill/scry.comp", "skill/launch.comp"},
	{"skill/notice.comp", "skill/ail.comp", "skill/suffer.comp"},
	{"scan/sum.comp", "scan/scan.comp"},
	{
		"wildlife/roundup.comp", "wildlife/flock.comp", "wildlife/huddle.comp", "wildlife/sense.comp", "wildlife/browse.comp", "wildlife/beware.comp",
		"wildlife/feel.comp", "wildlife/decide.comp", "wildlife/enact.comp", "wildlife/thrive.comp", "wildlife/roam.comp", "wildlife/guide.comp",
	},
}

// The code of these is written for one size.
var fixedSize = []string{"draw/budget.comp", "draw/mason.comp", "draw/sift.comp", "field/spill.comp"}

var (
	sizePattern = regexp.MustCompile(`(?m)^\s*#\s*define\s+(?:LANES|GROUP_SIZE)\s+(.*\S)`)
	teamSizes   = []string{"32", "64", "128", "256"}
)

// sizeIn returns the size of workgroup that a shader's own file asks for, or "".
func sizeIn(glsl []byte) string {
	var sizes []string
	for _, m := range sizePattern.FindAllStringSubmatch(expand.Bare(string(glsl)), -1) {
		sizes = append(sizes, m[1])
	}
	return strings.Join(sizes, " or ")
}

func (o *overlay) sizeOf(name string) string {
	glsl, _ := o.ReadFile(name) // it is one of ours
	return sizeIn(glsl)
}

// matchWorkgroups returns the sizes that shaders must take from their edited partners, by name.
func matchWorkgroups(user *overlay) (taken map[string]string, warnings []string, err error) {
	taken = map[string]string{}
	for _, team := range teams {
		for name, partner := range pairsIn(team) {
			switch size, other := user.sizeOf(name), user.sizeOf(partner); {
			case size == "":
			case !slices.Contains(teamSizes, size) || other != "" && other != size:
				return nil, nil, fmt.Errorf("%s: its workgroup size, %s, must be that of %s too, and one of %s",
					user.Label(name), size, user.Label(partner), strings.Join(teamSizes, ", "))
			case other == "":
				taken[partner] = size
				warnings = append(warnings, fmt.Sprintf("%s: %s must have the same workgroup size, so it also runs with %s", user.Label(name), partner, size))
			}
		}
	}
	for _, name := range fixedSize {
		if builtIn, _ := files.ReadFile(name); user.sizeOf(name) != sizeIn(builtIn) {
			warnings = append(warnings, fmt.Sprintf("%s: its workgroup size was changed, but the built-in code is right only with %s", user.Label(name), sizeIn(builtIn)))
		}
	}
	return taken, warnings, nil
}

// pairsIn gives each member of a team with each other one.
func pairsIn(team []string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, name := range team {
			for _, partner := range team {
				if name != partner && !yield(name, partner) {
					return
				}
			}
		}
	}
}

// withSize gives expanded GLSL a size of workgroup, unless that is "".
func withSize(glsl, size string) string {
	if size == "" {
		return glsl
	}
	return strings.Replace(glsl, "\n", "\n#define LANES "+size+"\n", 1)
}
