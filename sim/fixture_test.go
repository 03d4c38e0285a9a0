package sim

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	second = scenario.TicksPerSecond
	metre  = navmesh.Metre

	alone = `nation = [{ name = "Red" }]
`
	atWar = `nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
`
	// A post never moves, strikes or dies.
	post = `unit.post = { speed = 0, strength = 0, heal = 0, health = 1000000 }
`
)

// battle is a world under test. Its methods fail the test on any error.
type battle struct {
	*World
	t *testing.T
}

func parse(t *testing.T, text string, rosters ...string) *scenario.Scenario {
	t.Helper()
	folder := t.TempDir()
	for i, roster := range rosters {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".csv")), []byte(roster), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	s, err := scenario.Parse(filepath.Join(folder, "test.toml"), []byte("version = 1\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func openDevice(t *testing.T, options gpu.Options) *gpu.Device {
	t.Helper()
	device, err := gpu.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(device.Close)
	return device
}

// useSwiftShader leaves Vulkan no other driver until the test ends. MYRIAD_SWIFTSHADER may name its manifest, or be "none".
func useSwiftShader(t *testing.T) {
	t.Helper()
	manifest := os.Getenv("MYRIAD_SWIFTSHADER")
	if manifest == "none" && os.Getenv("CI") == "" {
		t.Skip("MYRIAD_SWIFTSHADER is none")
	}
	if manifest == "" {
		files, _ := exec.Command("dpkg", "-L", "chromium-common").Output()
		manifest = regexp.MustCompile(`(?m)^/.*vk_swiftshader_icd.json$`).FindString(string(files))
	}
	if _, err := os.Stat(manifest); err != nil {
		t.Fatalf("SwiftShader is missing: install Debian's chromium-common, or set MYRIAD_SWIFTSHADER to a vk_swiftshader_icd.json (%v)", err)
	}
	t.Setenv("VK_DRIVER_FILES", manifest)
	t.Setenv("VK_ICD_FILENAMES", manifest) // its name in older loaders
}

func openOn(t *testing.T, device *gpu.Device, s *scenario.Scenario) battle {
	t.Helper()
	world, err := Open(device, s)
	if err != nil {
		t.Fatal(err)
	}
	return battle{world, t}
}

// open starts a scenario on a strict device. Its rosters are named 0.csv, 1.csv and so on.
func open(t *testing.T, text string, rosters ...string) battle {
	t.Helper()
	return openOn(t, openDevice(t, gpu.Options{Strict: true}), parse(t, text, rosters...))
}

func (b battle) run(ticks int) {
	b.t.Helper()
	for range ticks {
		if err := b.Step(); err != nil {
			b.t.Fatal(err)
		}
	}
}

// watch runs for up to so many ticks, showing the units after each, until told that it is done.
func (b battle) watch(ticks int, done func(units []Unit) bool) bool {
	b.t.Helper()
	for range ticks {
		if b.run(1); done(b.units()) {
			return true
		}
	}
	return false
}

func (b battle) finish(ticks int) Result {
	b.t.Helper()
	for int(b.Tick()) < ticks && !b.Decided() {
		b.run(1)
	}
	return b.result()
}

func (b battle) result() Result {
	b.t.Helper()
	result, err := b.Result()
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b battle) units() []Unit {
	b.t.Helper()
	units, err := b.Units()
	if err != nil {
		b.t.Fatal(err)
	}
	return units
}

// teleport puts units where no scenario would, such as on top of each other.
func (b battle) teleport(where func(slot int) navmesh.Point) {
	motions := make([]twin.Motion, b.store.Slots)
	for slot := range motions {
		p := where(slot)
		motions[slot].Position = [2]int32{int32(p.X), int32(p.Y)}
	}
	b.store.Motions.Write(0, gpu.Bytes(motions))
}

func readBuffer[Record any](b battle, name string, count int) []Record {
	b.t.Helper()
	records := make([]Record, count)
	if err := b.set.Buffers[name].Read(0, gpu.Bytes(records)); err != nil {
		b.t.Fatal(err)
	}
	return records
}

func at(x, y float64) navmesh.Point {
	return navmesh.Point{X: navmesh.Length(math.Round(x * 1000)), Y: navmesh.Length(math.Round(y * 1000))}
}

// block is a roster of units in rows.
func block(x, y float64, columns, rows int, spacing float64) string {
	var roster strings.Builder
	roster.WriteString("x,y\n")
	for i := range columns * rows {
		fmt.Fprintf(&roster, "%.3f,%.3f\n", x+float64(i%columns)*spacing, y+float64(i/columns)*spacing)
	}
	return roster.String()
}

func count(units []Unit, holds func(Unit) bool) (n int) {
	for _, u := range units {
		if holds(u) {
			n++
		}
	}
	return n
}

func (b battle) radiusOf(u Unit) navmesh.Length {
	return b.scenario.Types[b.scenario.Armies[u.Army].Type].Radius
}

// deepestOverlap returns the most by which two bodies overlap.
func (b battle) deepestOverlap(units []Unit) (deepest navmesh.Length) {
	for i, u := range units {
		for _, v := range units[:i] {
			deepest = max(deepest, b.radiusOf(u)+b.radiusOf(v)-u.Position.DistanceTo(v.Position))
		}
	}
	return deepest
}

func (b battle) inWall(u Unit) bool {
	for _, wall := range b.scenario.Map.Walls {
		if p := u.Position; p.X > wall.Min.X && p.X < wall.Max.X && p.Y > wall.Min.Y && p.Y < wall.Max.Y {
			return true
		}
	}
	layout := &b.scenario.Map
	return layout.Blocked.Contains(uint32(int(u.Position.Y/layout.Cell)*layout.Columns() + int(u.Position.X/layout.Cell)))
}
