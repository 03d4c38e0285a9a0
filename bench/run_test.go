package bench

import (
	"context"
	"encoding/json"
	"errors"
	"image"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
)

func TestMain(m *testing.M) {
	baked, err := os.MkdirTemp("", "baked")
	if err != nil || os.Setenv("MYRIAD_CACHE", baked) != nil {
		os.Exit(1)
	}
	defer func() { _ = os.RemoveAll(baked) }()
	m.Run()
}

// tamper has a device run more code after the main function of one shader.
func tamper(t *testing.T, d *gpu.Device, file, code string) *gpu.Device {
	t.Helper()
	err := d.UseShaders(func(name string) gpu.Shader {
		s := gpu.Shader(shaders.Lookup(path.Base(name)))
		if path.Base(name) == file {
			s.GLSL, s.SPIRV = strings.Replace(s.GLSL, "void main()", "void sound()", 1)+"void main() { sound(); "+code+" }\n", nil
		}
		return s
	})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// scratch takes health from one unit in the 16th tick of each second.
const scratch = "if (invocation() == 7u && clock.ofSecond == 15u) lives[7] -= 1000;"

func runOn(t *testing.T, s Settings, rigs ...Rig) []*report.Report {
	t.Helper()
	if s.Preset = "quick"; s.Repeats == 0 {
		s.Repeats = 1
	}
	b, err := Prepare(s)
	if err != nil {
		t.Fatal(err)
	}
	reports, err := b.Run(t.Context(), nil, rigs...)
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func sceneOn(t *testing.T, d *gpu.Device, s Settings) report.Scene {
	t.Helper()
	return runOn(t, s, Rig{Device: d})[0].Scenes[0]
}

func wantVerdict(t *testing.T, s report.Scene, valid *bool, finding string) {
	t.Helper()
	if !cmp.Equal(s.Valid, valid) || !strings.Contains(s.Check.Finding, finding) {
		t.Errorf("%s: want a finding with %q; got %q, and valid differs by %s", s.Name, finding, s.Check.Finding, cmp.Diff(valid, s.Valid))
	}
}

var (
	shortMelee = Settings{Scenes: []string{"melee"}, Ticks: 24}
	smallMelee = Settings{Scenes: []string{"melee"}, Ticks: 40, Units: 300}
)

func TestABrokenShaderMakesASceneInvalidFromItsFirstWrongTick(t *testing.T) {
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		d := openBackend(t, backend)
		wantVerdict(t, sceneOn(t, d, shortMelee), new(true), "preset quick")
		r := runOn(t, shortMelee, Rig{Device: tamper(t, d, "wound.comp", scratch)})[0]
		wantVerdict(t, r.Scenes[0], new(false), "tick 16")
		if !cmp.Equal(r.Valid, new(false)) || !cmp.Equal(r.Scenes[0].Check.FirstWrongTick, new(16)) {
			t.Errorf("%s: %+v", backend, r.Scenes[0].Check)
		}
	}
}

func TestAShaderThatDrawsWronglyMakesASceneInvalid(t *testing.T) {
	s := sceneOn(t, tamper(t, openDevice(t), "mesh.vert", "gl_Position = vec4(9.0);"), Settings{Scenes: []string{"meshes"}})
	if wantVerdict(t, s, new(false), "of the picture"); s.Check.FirstWrongTick != nil {
		t.Errorf("drawing moved the hash at tick %d", *s.Check.FirstWrongTick)
	}
}

func TestADeviceThatGoesWrongOnlyWhileTimedIsInvalidWithNoReference(t *testing.T) {
	d, settings := openDevice(t), smallMelee
	settings.Repeats = 2
	fault := func(_ profile.Timers, _ string, repeat, number int, _ gpu.Frame) {
		if repeat == 2 && number == 21 {
			tamper(t, d, "wound.comp", scratch)
		}
	}
	wantVerdict(t, runOn(t, settings, Rig{Device: d, Timed: fault})[0].Scenes[0], new(false), "Repeat 2 ended")
}

func TestOtherWorkIsUncheckedUntilAReportIsExpected(t *testing.T) {
	settings := Settings{Scenes: []string{write(t, scene.Melee, 60)}, Ticks: 20, Size: image.Pt(96, 64)}
	d := openDevice(t)
	first := runOn(t, settings, Rig{Device: d})[0]
	wantVerdict(t, first.Scenes[0], nil, "--expect")
	text, _ := json.Marshal(first)
	settings.Expect = filepath.Join(t.TempDir(), "report.json")
	if err := os.WriteFile(settings.Expect, text, 0o644); err != nil {
		t.Fatal(err)
	}
	settings.Scenes[0] = write(t, scene.Melee, 60) // as on another machine, in another folder
	wantVerdict(t, sceneOn(t, d, settings), new(true), "so does the picture")
	wantVerdict(t, sceneOn(t, openBackend(t, gpu.Vulkan), settings), new(true), "every tick")
	wantVerdict(t, sceneOn(t, tamper(t, d, "wound.comp", scratch), settings), new(false), "tick 16")
	settings.Seed = new(uint64(2))
	wantVerdict(t, sceneOn(t, d, settings), nil, "has no valid run")
}

func TestSpikesNameAPlantedSlowPass(t *testing.T) {
	const slow = `uint word = invocation();
		for (uint i = 0u; i < (clock.ofSecond == 13u ? 7000u : 0u); i++) word = scramble(scramble(scramble(word + i)));
		if (word == 0xFFFFFFF1u) lives[0] = 1;`
	s := sceneOn(t, tamper(t, openDevice(t), "wound.comp", slow), Settings{Scenes: []string{"melee"}, Ticks: 40, Repeats: 2})
	if !slices.ContainsFunc(s.Spikes[:3], func(spike report.Spike) bool { return spike.Frame == 34 && spike.Pass == "wound" }) {
		t.Errorf("frame 34 is not blamed on wound: %+v", s.Spikes)
	}
}

func TestChosenFramesDoTheSameWorkAsInAWholeRun(t *testing.T) {
	d, settings := openDevice(t), Settings{Scenes: []string{"battle"}, Units: 200, Size: image.Pt(160, 90), Ticks: 40}
	whole := sceneOn(t, d, settings)
	settings.FirstFrame, settings.LastFrame, settings.Repeats = 36, 38, 2
	part := sceneOn(t, d, settings)
	if len(part.Frames) != 6 || part.Hash != whole.Hashes[38] || part.Frames[0].Fighting == 0 || part.Frames[0].Triangles == 0 {
		t.Fatalf("%d frames, from %+v", len(part.Frames), part.Frames[0])
	}
	for i, f := range part.Frames {
		same := whole.Frames[f.Number-whole.FirstFrame]
		if f.Number != 36+i%3 || !cmp.Equal(f.Work, same.Work) || f.Dispatches != same.Dispatches || f.Uploaded != same.Uploaded {
			t.Errorf("got %+v, want the work of %+v", f, same)
		}
	}
}

func TestRigsTakeTurnsAndEachHasItsOwnHash(t *testing.T) {
	var order []int
	rig := func(side int, d *gpu.Device) Rig {
		return Rig{Device: d, Timed: func(profile.Timers, string, int, int, gpu.Frame) { order = append(order, side) }}
	}
	reports := runOn(t, smallMelee, rig(0, openDevice(t)), rig(1, tamper(t, openDevice(t), "wound.comp", scratch)))
	a, b := reports[0].Scenes[0], reports[1].Scenes[0]
	if len(order) != 40 || len(slices.Compact(order)) < 4 || a.Hash == b.Hash || a.Work != b.Work {
		t.Errorf("the turns were %v, and the hashes %s and %s", order, a.Hash, b.Hash)
	}
}

func TestVulkanSkipsTheDrawnScenes(t *testing.T) {
	r := runOn(t, Settings{Scenes: []string{"sprites", "avoidance"}, Ticks: 12}, Rig{Device: openBackend(t, gpu.Vulkan)})[0]
	if len(r.Scenes) != 1 || !cmp.Equal(r.Valid, new(true)) || len(r.Skipped) != 1 || r.Skipped[0].Name != "sprites" {
		t.Errorf("%d scenes ran, and %v were skipped", len(r.Scenes), r.Skipped)
	}
}

func TestEachSceneOfTheSuiteDoesTheWorkThatItIsFor(t *testing.T) {
	r := runOn(t, Settings{Scenes: []string{"fields", "melee", "meshes", "sprites", "battle", "archery"}}, Rig{Device: openDevice(t)})[0]
	for _, s := range r.Scenes {
		wantVerdict(t, s, new(true), "preset quick")
		first, last, meshes := s.Frames[0], s.Frames[len(s.Frames)-1], 0
		for _, count := range last.Meshes {
			meshes += count
		}
		if !map[string]bool{
			"fields":  !slices.ContainsFunc(s.Frames, func(f report.Frame) bool { return f.FieldTiles == 0 }),
			"melee":   first.Fighting > s.Units*3/4 && last.Fighting > s.Units*9/10,
			"meshes":  meshes > s.Units*3/4 && last.Meshes[0] > 0,
			"sprites": last.Sprites > s.Units/2 && meshes < s.Units/5,
			"battle":  last.Alive < first.Alive && last.Fighting > 0 && meshes > 0 && last.Sprites > 0,
			"archery": first.Fighting > s.Units*3/4 && last.Fighting > s.Units*9/10,
		}[s.Name] {
			t.Errorf("%s goes from %+v to %+v", s.Name, first.Work, last.Work)
		}
	}
}

func TestATargetThatNothingHoldsFailsAndHasNoCapacity(t *testing.T) {
	d, settings := openDevice(t), smallMelee
	settings.TargetFPS, settings.Capacity = 1e9, true
	r := runOn(t, settings, Rig{Device: d})[0]
	if s := r.Scenes[0]; !cmp.Equal(r.Passed, new(false)) || s.Capacity.Units != 0 || s.Units != FewestUnits || len(s.Capacity.Trials) != 3 {
		t.Errorf("got %+v", s.Capacity)
	}
	settings.TargetFPS, settings.Capacity = 1e-9, false
	if r := runOn(t, settings, Rig{Device: d})[0]; !cmp.Equal(r.Passed, new(true)) {
		t.Error("a frame took over thirty years")
	}
}

func TestAnInterruptedSoakKeepsItsWholeRepeatsAndDoesNotPass(t *testing.T) {
	b, err := Prepare(Settings{Scenes: []string{"melee", "avoidance"}, Preset: "quick", Ticks: 24, Repeats: 1, Duration: time.Hour})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	d := openDevice(t)
	reports, err := b.Run(ctx, nil, Rig{Device: d, Timed: func(_ profile.Timers, _ string, repeat, _ int, _ gpu.Frame) {
		if repeat == 3 {
			stop()
		}
	}})
	if r := reports[0]; err != nil || !r.Interrupted || r.Valid != nil || len(r.Scenes) != 1 || len(r.Scenes[0].Repeats) < 2 || r.Scenes[0].Soak == nil {
		t.Errorf("got %+v, %v", r, err)
	}
	if d.Allocated() != 0 {
		t.Errorf("%d bytes are left on the device", d.Allocated())
	}
}

func TestSettingsThatCannotWorkAreNamed(t *testing.T) {
	for want, s := range map[string]Settings{
		"preset huge":  {Preset: "huge"},
		"units 5":      {Units: 5},
		"units 500":    {Scenes: []string{"gate"}, Units: 500},
		"capacity":     {Scenes: []string{"gate"}, Capacity: true, TargetFPS: 60},
		"camera auto":  {Camera: "auto"},
		"camera nose":  {Scenes: []string{"gate"}, Camera: "nose"},
		"ticks 10":     {Scenes: []string{"gate"}, Ticks: 10},
		"frames 5-30":  {Scenes: []string{"melee"}, FirstFrame: 5, LastFrame: 30},
		"frames 21-21": {FirstFrame: 21, LastFrame: 21},
		"expect":       {Expect: filepath.Join(t.TempDir(), "none.json")},
	} {
		_, err := Prepare(s)
		if !errors.As(err, new(*SettingError)) || !strings.HasPrefix(err.Error(), want+":") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestKeepingADeviceWarmChangesNoResultAndIsNotMeasured(t *testing.T) {
	b, err := Prepare(Settings{Scenes: []string{"melee"}, Preset: "quick", Ticks: 22, Repeats: 2})
	if err != nil {
		t.Fatal(err)
	}
	b.heatsSoftware = true
	d := openBackend(t, gpu.Vulkan)
	reports, err := b.Run(t.Context(), nil, Rig{Device: d})
	if err != nil || d.Allocated() != 0 {
		t.Fatalf("%d bytes are left, %v", d.Allocated(), err)
	}
	s := reports[0].Scenes[0]
	if wantVerdict(t, s, new(true), "preset quick"); slices.ContainsFunc(s.Passes, func(p report.Pass) bool { return p.Name == "spin" }) {
		t.Errorf("the passes are %+v", s.Passes)
	}
}
