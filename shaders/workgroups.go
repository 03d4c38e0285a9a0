package shaders

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

// In each pair the first counts workgroups for the second, or leaves it a word for each, so they need one size.
var pairs = [][2]string{
	{"crowd/move.comp", "crowd/walls.comp"},
	{"draw/cull.comp", "draw/pose.comp"},
	{"scan/sum.comp", "scan/scan.comp"},
}

// The code of these is written for one size.
var fixedSize = []string{"draw/budget.comp", "draw/mason.comp", "draw/sift.comp", "field/spill.comp"}

var (
	sizePattern = regexp.MustCompile(`(?m)^\s*#\s*define\s+(?:LANES|GROUP_SIZE)\s+(.*\S)`)
	pairSizes   = []string{"32", "64", "128", "256"}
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
	for _, pair := range pairs {
		for i, name := range pair {
			partner := pair[1-i]
			switch size, other := user.sizeOf(name), user.sizeOf(partner); {
			case size == "":
			case !slices.Contains(pairSizes, size) || other != "" && other != size:
				return nil, nil, fmt.Errorf("%s: its workgroup size, %s, must be that of %s too, and one of %s",
					user.Label(name), size, user.Label(partner), strings.Join(pairSizes, ", "))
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

// withSize gives expanded GLSL a size of workgroup, unless that is "".
func withSize(glsl, size string) string {
	if size == "" {
		return glsl
	}
	return strings.Replace(glsl, "\n", "\n#define LANES "+size+"\n", 1)
}
