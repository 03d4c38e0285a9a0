package replay

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// skirmish stands still but for the orders of script.
const skirmish = `version = 1
ticks = 450
map = { size = [120, 40] }
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
  { name = "west", nation = "Red", unit = "knight", count = 8, at = [30, 20] },
  { name = "east", nation = "Blue", unit = "swordsman", count = 4, at = [60, 20] },
  { name = "far", nation = "Blue", unit = "pedestrian", count = 2, at = [115, 20] },
]
`

const lastTick = 450

func point(x, y navmesh.Length) navmesh.Point {
	return navmesh.Point{X: x * navmesh.Metre, Y: y * navmesh.Metre}
}

// script has the orders by the tick at which each is submitted. One is given at a save's tick, one
// waits across that save, and one is still waiting at the end.
var script = map[scenario.Tick]scenario.Order{
	5:        {Tick: 8, Army: 0, Action: scenario.Move, To: point(58, 20)},
	390:      {Tick: 410, Army: 2, Action: scenario.Move, To: point(115, 5)},
	400:      {Tick: 400, Army: 0, Action: scenario.Move, To: point(20, 30)},
	lastTick: {Tick: 460, Army: 0, Action: scenario.Stop},
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openDevice(t testing.TB, backend string) *gpu.Device {
	t.Helper()
	device, err := gpu.Open(gpu.Options{Backend: backend})
	must(t, err)
	t.Cleanup(device.Close)
	return device
}

// take is a battle that is being recorded.
type take struct {
	*Recorder
	t      testing.TB
	file   bytes.Buffer
	hashes map[scenario.Tick]uint64 // of every fifth tick, after its orders
	unseen scenario.Tick            // whose order the recorder is not told of
}

func openSkirmish(t testing.TB, device *gpu.Device) *sim.World {
	t.Helper()
	s, err := scenario.Parse("skirmish.toml", []byte(skirmish))
	must(t, err)
	world, err := sim.Open(device, s)
	must(t, err)
	return world
}

func record(t testing.TB, world *sim.World) *take {
	t.Helper()
	k := &take{t: t, hashes: map[scenario.Tick]uint64{}}
	var err error
	k.Recorder, err = Record(&k.file, world)
	must(t, err)
	return k
}

func (k *take) runTo(tick scenario.Tick) *take {
	k.t.Helper()
	for k.world.Tick() < tick {
		must(k.t, errors.Join(k.world.Step(), k.Tick()))
		if order, ok := script[k.tick]; ok {
			if must(k.t, k.world.Submit(order)); k.tick != k.unseen {
				must(k.t, k.Order(order))
			}
		}
		if k.tick%5 == 0 {
			k.hashes[k.tick] = hashOf(k.t, k.world)
		}
	}
	return k
}

func (k *take) end() []byte {
	k.t.Helper()
	must(k.t, k.Close())
	return k.file.Bytes()
}

func hashOf(t testing.TB, world *sim.World) uint64 {
	t.Helper()
	hash, err := world.Hash()
	must(t, err)
	return hash
}

func unitsOf(t testing.TB, world *sim.World) []sim.Unit {
	t.Helper()
	units, err := world.Units()
	must(t, err)
	return units
}

func readBytes(file []byte) (*Replay, error) { return read("test.replay", bytes.NewReader(file)) }

func open(t *testing.T, device *gpu.Device, file []byte) (*Replay, *Player) {
	t.Helper()
	r, err := readBytes(file)
	must(t, err)
	p, err := r.Open(device, r.First)
	must(t, err)
	t.Cleanup(p.Close)
	return r, p
}

func playTo(p *Player, tick scenario.Tick) (err error) {
	for err == nil && p.World().Tick() < tick {
		err = p.Step()
	}
	return err
}

func sectionsOf(t testing.TB, file []byte, kind archive.Kind) (sections []archive.Section, revision int) {
	t.Helper()
	r, err := archive.NewReader(bytes.NewReader(file), kind)
	must(t, err)
	for {
		s, err := r.Next()
		if errors.Is(err, io.EOF) {
			return sections, r.Revision
		}
		must(t, err)
		sections = append(sections, s)
	}
}

func fileOf(t testing.TB, kind archive.Kind, revision int, sections ...archive.Section) []byte {
	t.Helper()
	var file bytes.Buffer
	w := archive.NewWriter(&file, kind, revision)
	for _, s := range sections {
		must(t, w.Add(s))
	}
	must(t, w.End())
	return file.Bytes()
}

// aged returns a file, with the saves in it, as it looks to the revision after its own.
func aged(t testing.TB, file []byte, kind archive.Kind) []byte {
	t.Helper()
	sections, revision := sectionsOf(t, file, kind)
	for i, s := range sections {
		if inner, ok := map[string]archive.Kind{saveSection: archive.Save, snapshotSection: archive.Snapshot}[s.Name]; ok && kind == archive.Replay {
			data, err := s.Data()
			must(t, err)
			sections[i] = archive.NewSection(s.Name, s.Version, aged(t, data, inner))
		}
	}
	return fileOf(t, kind, revision-1, sections...)
}
