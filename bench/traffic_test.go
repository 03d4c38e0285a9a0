package bench

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
)

// framesOf runs some ticks, and returns what the device was given in each.
func framesOf(t testing.TB, world *sim.World, ticks int) (frames []gpu.Frame) {
	t.Helper()
	p := world.Device().StartProfile(gpu.Fences)
	for range ticks {
		p.Begin()
		if err := world.Step(); err != nil {
			t.Fatal(err)
		}
		p.End()
	}
	p.Stop()
	for frame, ok := p.Next(); ok; frame, ok = p.Next() {
		frames = append(frames, frame)
	}
	return frames
}

func passesIn(frames ...gpu.Frame) (names []string) {
	for _, frame := range frames {
		for _, span := range frame.Spans {
			if !slices.Contains([]string{"transfer", "submit", "wait"}, span.Name) && !slices.Contains(names, span.Name) {
				names = append(names, span.Name)
			}
		}
	}
	return names
}

// The counts are those of docs/performance.md. On a GPU they set a tick's time.
func TestATickRunsOnlyThePassesThatItsSceneNeeds(t *testing.T) {
	device := openDevice(t)
	for _, c := range []struct {
		write            scene.Scene
		always, atTimes  string
		barriers, filled int // the bytes that each unit adds
	}{
		{scene.Weave, "glance aim sum scan sort avoid walls report", "", 9, 4},
		{
			scene.Melee, "sight steer sum scan sort search pace sway flee avoid walls melee blow wound credit advance report",
			"reset survey sow pick relax spill publish", 16, 26,
		},
	} {
		const units = 1 << 14
		var filled [2]int64
		for i := range filled {
			world := openWorld(t, device, write(t, c.write, units<<i))
			run(t, world, 10)
			frames := framesOf(t, world, 20)
			plain := slices.MinFunc(frames, func(a, b gpu.Frame) int { return cmp.Or(a.Dispatches-b.Dispatches, int(a.Copied-b.Copied)) })
			if got := strings.Join(passesIn(plain), " "); got != c.always || plain.Dispatches != len(strings.Fields(got)) || plain.Barriers != c.barriers {
				t.Errorf("%s: %d dispatches and %d barriers: %s", world.Scenario().Name, plain.Dispatches, plain.Barriers, got)
			}
			if others := without(passesIn(frames...), c.always+" "+c.atTimes); len(others) > 0 {
				t.Errorf("%s also runs %v", world.Scenario().Name, others)
			}
			filled[i] = plain.Copied
		}
		if each := (filled[1] - filled[0]) / units; each != int64(c.filled) {
			t.Errorf("%s: a tick fills %d bytes a unit", c.always, each)
		}
	}
}

func without(names []string, list string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(strings.Fields(list), name) })
}

func TestASystemThatIsNotUsedHoldsNoMemory(t *testing.T) {
	// Any order may need all of the crowd's. Shaders that every battle shares bind a stand-in for some of the others.
	const standIn, crowd = 32, `clock kinds grid ground groundTiles groundCells terrainColors heightSamples
		badges motions lives fighters duties courses attackers recruits
		counts starts groupSums ranks intents strides bodies bodySlots partners tradeClaims hemmed
		groups quarries assaults censuses leaders lags samples sampleClaims
		workingFields solvedFields crowding pageTable pageKeys pageGauges dirtyPages busyRounds picks sowings`
	const melee = `occupants choices claims wounds nextFighters strikers
		prowesses paces spirits nerves fugitives banners nextBanners throngs nextThrongs
		rungs rowTriggers rewards earnings thresholds careersDue`
	device := openDevice(t)
	for list, s := range map[string]scene.Scene{crowd: scene.Weave, crowd + " " + melee: scene.Melee} {
		world := openWorld(t, device, write(t, s, 2000))
		buffers, _ := world.Buffers()
		maps.DeleteFunc(buffers, func(_ string, b *gpu.Buffer) bool { return b.Size() <= standIn })
		if others := without(slices.Sorted(maps.Keys(buffers)), list); len(others) > 0 {
			t.Errorf("%s holds %v", world.Scenario().Name, others)
		}
	}
}

func TestEverySystemAtOnceRunsAlikeWithSplitBuffersAndOnVulkan(t *testing.T) {
	var hashes []uint64
	for _, options := range []gpu.Options{{Backend: gpu.GL}, {Backend: gpu.GL, Split: true}, {Backend: gpu.Vulkan}} {
		device, err := gpu.Open(options)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(device.Close)
		world := openWorld(t, device, everything)
		passes := strings.Join(passesIn(framesOf(t, world, 60)...), " ")
		if idle := without(strings.Fields("blow fly burn chant sway credit assail toil watch greet occupy topple roam"), passes); len(idle) > 0 {
			t.Errorf("%v never ran", idle)
		}
		run(t, world, 540)
		hash, err := world.Hash()
		if hashes = append(hashes, hash); err != nil || hash != hashes[0] {
			t.Errorf("%+v: the hashes are %x (%v)", options, hashes, err)
		}
	}
}
