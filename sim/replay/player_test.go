package replay

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestReplayPlaysAndSeeksOnAnotherBackEnd(t *testing.T) {
	k := record(t, openSkirmish(t, openDevice(t, gpu.GL))).runTo(lastTick)
	r, p := open(t, openDevice(t, gpu.Vulkan), k.end())
	arrive := func(tick scenario.Tick) {
		t.Helper()
		if must(t, playTo(p, tick)); p.World().Tick() != tick || hashOf(t, p.World()) != k.hashes[tick] {
			t.Fatalf("on the way to tick %d, tick %d is not as it was recorded", tick, p.World().Tick())
		}
	}
	for _, tick := range []scenario.Tick{5, 10, 390, 400, 415, lastTick} {
		arrive(tick)
	}
	if want := lastTick/HashEvery + 1; r.Last != lastTick || r.Cut || r.Warnings != nil || p.Checked() != want || p.Step() == nil {
		t.Errorf("it ends at %d, cut %v, with %q, and %d of %d hashes checked", r.Last, r.Cut, r.Warnings, p.Checked(), want)
	}
	for _, seek := range []struct{ tick, from scenario.Tick }{{415, 400}, {430, 415}, {10, 0}, {400, 400}, {lastTick, lastTick}, {5, 0}} {
		if must(t, p.Approach(seek.tick)); p.World().Tick() != seek.from {
			t.Errorf("tick %d is approached from %d, want %d", seek.tick, p.World().Tick(), seek.from)
		}
		arrive(seek.tick)
	}
}

func TestReplayBeginsAtAnyTickAndIsTheSameFileOnEachBackEnd(t *testing.T) {
	var files [][]byte
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		device := openDevice(t, backend)
		k := record(t, record(t, openSkirmish(t, device)).runTo(7).world).runTo(45) // with an order on its way
		files = append(files, k.end())
		r, p := open(t, device, files[0])
		if must(t, playTo(p, r.Last)); r.First != 7 || hashOf(t, p.World()) != k.hashes[45] {
			t.Errorf("%s plays from %d to another hash", backend, r.First)
		}
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("the back ends wrote different files")
	}
}

func TestHashThatDiffersNamesItsTickAndSections(t *testing.T) {
	device := openDevice(t, gpu.GL)
	k := record(t, openSkirmish(t, device))
	k.unseen = 5
	_, p := open(t, device, k.runTo(50).end())
	digests, err := p.World().Digests()
	must(t, err)
	m, ok := errors.AsType[*Mismatch](playTo(p, 50))
	if !ok || m.Tick != 20 || m.Agreed != 0 || m.Recorded != k.hashes[20] || len(m.Sections) == 0 || len(m.Sections) >= len(digests) {
		t.Fatalf("got %v", m)
	}
	if text := m.Error(); !strings.Contains(text, "tick 20") || !strings.Contains(text, "test.replay") || !strings.Contains(text, m.Sections[0]) {
		t.Errorf("it says %q", text)
	}
}

func TestLaterRevisionStraysOnlyUntilTheNextSave(t *testing.T) {
	device := openDevice(t, gpu.GL)
	k := record(t, openSkirmish(t, device))
	k.unseen = 5 // so the same file gives another battle, as it would by other rules
	// Hashes cannot be compared, since a later revision discards a save's flow fields.
	recorded := map[scenario.Tick][]sim.Unit{}
	for _, tick := range []scenario.Tick{395, 400, lastTick} {
		recorded[tick] = unitsOf(t, k.runTo(tick).world)
	}
	r, p := open(t, device, aged(t, k.end(), archive.Replay))
	for _, c := range []struct {
		tick scenario.Tick
		same bool
	}{{395, false}, {400, true}, {lastTick, true}} {
		if must(t, playTo(p, c.tick)); slices.Equal(unitsOf(t, p.World()), recorded[c.tick]) != c.same {
			t.Errorf("tick %d is as recorded: %v", c.tick, !c.same)
		}
	}
	if p.Checked() > 0 || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], "restarts from each of its saves") {
		t.Errorf("%d hashes were checked, with the warnings %q", p.Checked(), r.Warnings)
	}
}

func TestLeapIsPlayedForwardsOrBackwards(t *testing.T) {
	device := openDevice(t, gpu.GL)
	for _, c := range []struct {
		from, to, stretchEnd scenario.Tick
		warnings             int
	}{{25, 50, 25, 1}, {50, 3, 2, 0}, {25, 25, 24, 0}} {
		k := record(t, openSkirmish(t, device)).runTo(c.from)
		k.world.Close()
		must(t, k.Leap(record(t, openSkirmish(t, device)).runTo(c.to).world))
		r, p := open(t, device, k.runTo(70).end())
		var played []scenario.Tick
		for p.World().Tick() < r.Last {
			must(t, p.Step())
			played = append(played, p.World().Tick())
		}
		if hashOf(t, p.World()) != k.hashes[70] || len(played) != int(c.stretchEnd+1+70-c.to) || !slices.IsSorted(played) || len(r.Warnings) != c.warnings {
			t.Errorf("%+v: it played %v, and warns %q", c, played, r.Warnings)
		}
		_, last := r.Stretch(1)
		if first, _ := r.Stretch(60); last != c.stretchEnd || first != c.to {
			t.Errorf("%+v: a stretch ends at %d, and the next begins at %d", c, last, first)
		}
	}
}

// fullDisk takes so many bytes.
type fullDisk struct {
	bytes.Buffer
	room int
}

func (d *fullDisk) Write(data []byte) (int, error) {
	n, _ := d.Buffer.Write(data[:min(len(data), d.room-d.Len())])
	if n < len(data) {
		return n, errors.New("no space left")
	}
	return n, nil
}

func TestFullDiskLeavesAReplayThatPlaysAsFarAsItGoes(t *testing.T) {
	device := openDevice(t, gpu.GL)
	world, disk := openSkirmish(t, device), &fullDisk{room: 1 << 30}
	r, err := Record(disk, world)
	for ; err == nil; err = r.Tick() {
		if must(t, world.Step()); world.Tick() == 50 {
			disk.room = disk.Len() + 10
		}
	}
	cut, p := open(t, device, disk.Bytes())
	if must(t, playTo(p, cut.Last)); !errors.Is(r.Close(), err) || !cut.Cut || cut.Last != 40 || p.Checked() != 2 || !strings.Contains(cut.Warnings[0], "as far as tick 40") {
		t.Errorf("after %v it plays to %d, and warns %q", err, cut.Last, cut.Warnings)
	}
}

func TestRecorderThatMissesATickSaysSo(t *testing.T) {
	world := openSkirmish(t, openDevice(t, gpu.GL))
	k := record(t, world)
	must(t, errors.Join(world.Step(), world.Step()))
	if k.Tick() == nil || k.Close() == nil {
		t.Error("it recorded on")
	}
}

func TestSavesThinOutInLongAndHugeBattles(t *testing.T) {
	const hour = 3600 * scenario.TicksPerSecond
	count := func(size int) (saves int) {
		for tick := scenario.Tick(0); tick < hour; tick += spacing(tick, size) {
			saves++
		}
		return saves
	}
	if small, huge := count(100<<10), count(40<<20); spacing(0, 100<<10) != 400 || small > 100 || huge > 30 || spacing(100*hour, 0) > hour/12 {
		t.Errorf("an hour has %d small saves, or %d huge ones", small, huge)
	}
}
