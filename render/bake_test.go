package render

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// kite is a triangle with a texture that is missing, and two clips that fit no role.
const kite = `{"asset":{"version":"2.0"},"buffers":[{"uri":"kite.bin","byteLength":36}],"bufferViews":[{"buffer":0,"byteLength":36}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],"animations":[{"name":"Dip"},{"name":"Soar"}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],"images":[{"uri":"gone.png"}],"textures":[{"source":0}],
"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}]}`

// twoKites has two types that share that model.
func twoKites(t *testing.T, clips string) *scenario.Scenario {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("kite.gltf", []byte(kite), 0o644), os.WriteFile("kite.bin", make([]byte, 36), 0o644)); err != nil {
		t.Fatal(err)
	}
	s, err := scenario.Parse("kites.toml", []byte(`version = 1
map = { size = [20, 20] }
unit.a = { base = "swordsman", model = "kite.gltf", clips = `+clips+` }
unit.b = { base = "a" }
nation = [{ name = "Red" }]
army = [{ name = "a", nation = "Red", unit = "a", count = 1, at = [5, 5] }, { name = "b", nation = "Red", unit = "b", count = 1, at = [9, 9] }]
`))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSharedModelWarnsOnceAndListsItsFiles(t *testing.T) {
	s := twoKites(t, `{ walk = "soar" }`)
	warnings, err := CheckModels(s)
	want := []string{
		`kite.gltf: a texture is left out: image 0: "gone.png": there is no such file`,
		"kite.gltf: no clip is named like idle or attack or death; a unit type's clips can name one",
	}
	if err != nil || !slices.Equal(warnings, want) {
		t.Errorf("got %q and %v, want %q", warnings, err, want)
	}
	if !slices.Contains(s.Files, "./kite.bin") {
		t.Errorf("the files are %q", s.Files)
	}
}

func TestPackedModelTakesNothingFromTheDisk(t *testing.T) {
	s := repacked(t, twoKites(t, `{ walk = "soar" }`))
	if err := os.Rename("kite.bin", "gone.png"); err != nil {
		t.Fatal(err)
	}
	warnings, err := CheckModels(s)
	if err != nil || len(warnings) != 2 || !strings.Contains(warnings[0], `"gone.png": it was not packed`) {
		t.Errorf("got %q and %v", warnings, err)
	}
}

func TestSharedUnknownClipIsOneFault(t *testing.T) {
	_, err := CheckModels(twoKites(t, `{ death = "Fall" }`))
	if faults, _ := errors.AsType[scenario.Faults](err); len(faults) != 1 || faults[0].Line != 3 || faults[0].Value != `"Fall"` {
		t.Errorf("got %v", err)
	}
}
