package replay

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var keep = flag.Bool("keep", false, "write the kept replay of the present format version, if there is none")

// keptResults are each army's living units at the end of each version's file. They were recorded, so no revision changes them.
var keptResults = map[int][]int{1: {5, 0, 2}}

var keptView = scenario.Viewpoint{Target: point(50, 20), Distance: 40, Bearing: 15, Pitch: 45, Field: 40}

func keptName(version int) string { return fmt.Sprintf("testdata/version%d.replay", version) }

func keptFile(t testing.TB, version int) []byte {
	t.Helper()
	file, err := os.ReadFile(keptName(version))
	must(t, err)
	return file
}

func TestKeptReplaysPlayInThisRevisionAndInALaterOne(t *testing.T) {
	device := openDevice(t, gpu.GL)
	if _, missing := os.Stat(keptName(archive.Replay.Version)); *keep && missing != nil {
		k := record(t, openSkirmish(t, device))
		k.Look(keptView, 0)
		must(t, os.WriteFile(keptName(archive.Replay.Version), k.runTo(lastTick).end(), 0o644))
	}
	for version := 1; version <= archive.Replay.Version; version++ {
		kept := keptFile(t, version)
		for _, file := range [][]byte{kept, aged(t, kept, archive.Replay)} {
			r, p := open(t, device, file)
			must(t, r.Check())
			must(t, playTo(p, r.Last))
			tallies, err := p.World().Tallies()
			must(t, err)
			var alive []int
			for _, tally := range tallies {
				alive = append(alive, tally.Alive)
			}
			if ours := r.Revision == sim.Revision; ours != (p.Checked() > 0) || ours != (r.Warnings == nil) {
				t.Errorf("version %d, revision %d: %d hashes were checked, with the warnings %q", version, r.Revision, p.Checked(), r.Warnings)
			}
			if r.Last != lastTick || !slices.Equal(alive, keptResults[version]) || r.Camera(100) != keptView {
				t.Errorf("version %d, revision %d: %v are alive at tick %d, seen from %+v", version, r.Revision, alive, r.Last, r.Camera(100))
			}
		}
	}
}
