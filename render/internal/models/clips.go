package models

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// findClip finds a clip by its name, then by its name in any case, and then by its index.
// The error lists the clips that there are.
func findClip(clips []gltf.Clip, name string) (int, error) {
	for _, same := range []func(gltf.Clip) bool{
		func(c gltf.Clip) bool { return c.Name == name },
		func(c gltf.Clip) bool { return strings.EqualFold(c.Name, name) },
	} {
		if i := slices.IndexFunc(clips, same); i >= 0 {
			return i, nil
		}
	}
	if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(clips) {
		return i, nil
	}
	if len(clips) == 0 {
		return 0, fmt.Errorf("it has no clip %q, nor any other", name)
	}
	var actions []string
	for _, clip := range clips {
		actions = append(actions, action(clip.Name))
	}
	hint := ""
	if i := nearest(actions, name); i >= 0 {
		hint = fmt.Sprintf(" (did you mean %.80q?)", clips[i].Name)
	}
	return 0, fmt.Errorf("it has no clip %q%s; its clips are %s", name, hint, list(clips))
}

func list(clips []gltf.Clip) string {
	const most = 300
	var entries []string
	for i, clip := range clips[:min(len(clips), most)] {
		entry := fmt.Sprintf("%d %.80q", i, clip.Name)
		if clip.Name == "" {
			entry = fmt.Sprintf("%d (unnamed)", i)
		}
		entries = append(entries, entry)
	}
	if len(clips) > most {
		entries = append(entries, fmt.Sprintf("and %d more", len(clips)-most))
	}
	return strings.Join(entries, ", ")
}

// nearest gives the choice that shares the most pairs of letters with a name, or -1 if none shares half.
func nearest(choices []string, name string) int {
	wanted := pairs(name)
	best, most := -1, 0.49
	for i, choice := range choices {
		offered, shared := pairs(choice), 0
		for pair := range offered {
			if wanted[pair] {
				shared++
			}
		}
		if share := float64(2*shared) / float64(len(wanted)+len(offered)); share > most {
			best, most = i, share
		}
	}
	return best
}

// pairs holds each pair of neighbouring letters, ends included, in no order, so that a swap loses few.
func pairs(name string) map[[2]rune]bool {
	set, last := map[[2]rune]bool{}, ' '
	for _, letter := range strings.ToLower(name) + " " {
		set[[2]rune{min(last, letter), max(last, letter)}], last = true, letter
	}
	return set
}

// action drops what Blender puts before the name of a clip, as in "Armature|Walk".
func action(name string) string {
	if _, rest, found := strings.Cut(name, "|"); found {
		return rest
	}
	return name
}
