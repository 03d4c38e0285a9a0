package models

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/render/internal/gltf"
	"github.com/myriad-sim/myriad/render/internal/models/builtin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const none = gltf.Rest

func clipsNamed(names string) (clips []gltf.Clip) {
	for name := range strings.SplitSeq(names, ",") {
		clips = append(clips, gltf.Clip{Name: name})
	}
	return clips
}

func TestRolesAreGuessedFromNames(t *testing.T) {
	for names, want := range map[string]Roles{
		"death,attack,walk,idle":                 {3, 2, 1, 0},
		"Survey,Run,Walk":                        {0, 2, none, none},
		"Standing,RUN,SwordSlash,die":            {0, 1, 2, 3},
		"Runner|Wave,Runner|walkcycle":           {none, 1, none, none},
		"Standard,Rune,Stable,Diesel":            {none, none, none, none},
		"Jump_Idle,Unarmed_Idle,Idle_02":         {2, none, none, none},
		"Walking_Backwards,Running_A,Lie_Pose":   {none, 1, none, none},
		"Block_Attack,1H_Melee_Attack_Chop,Kick": {none, none, 1, none},
		"Death_A_Pose,Death_A,Death_B":           {none, none, none, 1},
		"":                                       {none, 0, none, none},
		"Take 001":                               {none, 0, none, none},
		"Idle":                                   {0, none, none, none},
		",":                                      {none, none, none, none},
	} {
		if got := guess(clipsNamed(names), nil); got != want {
			t.Errorf("%q: got %v, want %v", names, got, want)
		}
	}
}

func TestLoneClipThatIsGivenARoleDoesNotAlsoWalk(t *testing.T) {
	if got := guess(clipsNamed(""), map[scenario.Role]int{scenario.DeathRole: 0}); got != (Roles{none, none, none, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestClipIsFoundByNameThenAnyCaseThenIndex(t *testing.T) {
	for name, want := range map[string]int{"run": 1, "RUN": 0, "0": 2, "3": 3} {
		if got, err := findClip(clipsNamed("Run,run,0,"), name); got != want || err != nil {
			t.Errorf("%q: got %d, %v, want %d", name, got, err, want)
		}
	}
}

func TestUnknownClipListsThoseThereAre(t *testing.T) {
	for name, hint := range map[string]string{"Wlak": ` (did you mean "Rig|Walk"?)`, "Fly": "", "2": "", "-1": ""} {
		_, err := findClip(clipsNamed("Rig|Walk,"), name)
		if want := `it has no clip "` + name + `"` + hint + `; its clips are 0 "Rig|Walk", 1 (unnamed)`; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestBuiltInModelsFillEveryRole(t *testing.T) {
	for _, name := range builtin.Names() {
		cast, err := Read(scenario.Look{Model: name, BuiltIn: true})
		if err != nil {
			t.Fatal(err)
		}
		if lacking := cast.Roles.lacking(cast.building); lacking != nil || cast.Warnings != nil {
			t.Errorf("%s lacks %v, and warns %q", name, lacking, cast.Warnings)
		}
	}
}

// A stride found in a wing or a belly would be tiny, and the walk would be played in a blur.
func TestWhatFliesOrSlithersShowsNoStride(t *testing.T) {
	for _, name := range []string{"viper", "vulture", "raven"} {
		m, _, err := ForType(scenario.UnitType{Look: scenario.Look{Model: name, BuiltIn: true}})
		if err != nil {
			t.Fatal(err)
		}
		if m.Stride != 0 {
			t.Errorf("%s has a stride of %v m", name, m.Stride)
		}
	}
}

func TestNamedClipIsBakedInItsRole(t *testing.T) {
	t.Setenv("MYRIAD_CACHE", t.TempDir())
	m, _, err := ForType(scenario.UnitType{Look: scenario.Look{Model: "pedestrian", BuiltIn: true, Clips: []string{"", "", "WALK", ""}}})
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, clip := range m.Clips {
		names = append(names, clip.Name)
	}
	if !slices.Equal(names, []string{"idle", "walk", "walk", "death"}) || m.Sprites.Paint == nil {
		t.Errorf("got the clips %q, or no sprites", names)
	}
}

func TestFaultsAreWhereTheScenarioWroteThem(t *testing.T) {
	line := func(n int) scenario.Source { return scenario.Source{File: "battle.toml", Line: n} }
	lines := func(look scenario.Look) (all []int) {
		_, _, err := ForType(scenario.UnitType{Look: look})
		faults, _ := errors.AsType[scenario.Faults](err)
		for _, fault := range faults {
			all = append(all, fault.Line)
			if !strings.HasPrefix(fault.Cause, look.Model+": ") {
				t.Errorf("%v does not name the model", fault)
			}
		}
		return all
	}
	look := scenario.Look{
		Model: "knight", BuiltIn: true, Source: line(1),
		Clips: []string{"idle", "trot", "", "9"}, ClipSources: []scenario.Source{line(2), line(3), {}, line(5)},
	}
	if got := lines(look); !slices.Equal(got, []int{3, 5}) {
		t.Errorf("unknown clips are at the lines %v", got)
	}
	look.Model, look.BuiltIn = filepath.Join(t.TempDir(), "gone.glb"), false
	if got := lines(look); !slices.Equal(got, []int{1}) {
		t.Errorf("a missing model is at the lines %v", got)
	}
}

func TestSampleModelsGetSensibleClips(t *testing.T) {
	folder := os.Getenv("MYRIAD_DATA")
	if folder == "" {
		t.Skip("MYRIAD_DATA is not set")
	}
	for file, want := range map[string]string{
		"Knight.glb": "Idle Walking_A 1H_Melee_Attack_Chop Death_A",
		"Fox.glb":    "Survey Walk",
	} {
		cast, err := Read(scenario.Look{Model: filepath.Join(folder, "gltf", file)})
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, clip := range cast.Roles {
			if clip != none {
				names = append(names, cast.Model.Clips[clip].Name)
			}
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
	}
}

func TestBuildingNeedsNoWalkOrAttack(t *testing.T) {
	data, _ := builtin.File("fence")
	path := filepath.Join(t.TempDir(), "hut.glb")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	unit := scenario.UnitType{Look: scenario.Look{Model: path, Clips: []string{"death"}}} // which leaves a clip spare
	hut := unit
	hut.Structure.Width = 1
	for warnings, kind := range []scenario.UnitType{hut, unit} {
		if cast, err := ReadType(kind); err != nil || len(cast.Warnings) != warnings || cast.building != kind.IsBuilding() {
			t.Errorf("got %+v, %v; want %d warnings", cast, err, warnings)
		}
	}
	if Alike(hut, unit) {
		t.Error("a building shares its baked model with a unit")
	}
}
