// Package builtin holds a glTF binary for each built-in unit type. tools/internal/armoury writes them.
//
// They are in metres, with +Y up, their fronts towards +Z and their feet at y = 0. A unit has the clips
// idle, walk, attack and death. A building has only idle and death, and a plinth below y = 0 that is its footprint.
package builtin

import (
	"embed"
	"io/fs"
	"strings"
)

// Impact is the share of every attack at which the blow lands or the missile leaves.
const Impact = 0.4

const suffix = ".glb"

//go:embed *.glb
var files embed.FS

// File returns the model of a built-in unit type, if there is one of that name.
func File(name string) ([]byte, bool) {
	data, err := files.ReadFile(name + suffix)
	return data, err == nil
}

// Names lists the models, in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(files, "*"+suffix) // only a malformed pattern fails
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, suffix)
	}
	return names
}
