package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// In still air the clock is stopped, and a day of life takes 20 minutes, so needs and ages hardly change in a scene.
	atDusk = `sky = { day_length = 0, time = "18:00", weather = "clear" }
`
	atNoon = `sky = { day_length = 0, time = "noon", weather = "clear" }
`
	lawn = `map.size = [120, 120]
`
	noPlants = `plant = { grass.cover = 0, berry_bush.cover = 0 }
wildlife.waterholes = 0
`
	// The keys of a herd that stands at its home and wants for nothing.
	content = "spread = 0, food = 1, water = 1"
)

// glade opens small scenes of wildlife on one device, so that their shaders are compiled once.
type glade struct {
	t      *testing.T
	device *gpu.Device
}

func newGlade(t *testing.T) glade { return glade{t, openDevice(t, gpu.Options{Strict: true})} }

func (g glade) open(text string, args ...any) battle {
	g.t.Helper()
	b := openOn(g.t, g.device, parse(g.t, fmt.Sprintf(text, args...)))
	g.t.Cleanup(b.Close)
	return b
}

func (b battle) speciesID(name string) scenario.SpeciesID {
	return scenario.SpeciesID(slices.IndexFunc(b.scenario.Wildlife.Species, func(s scenario.Species) bool { return s.Name == name }))
}

// animals returns those of a species in the order of their slots: at the start, that of their homes and then of their herds.
func (b battle) animals(species string) []Animal {
	b.t.Helper()
	animals, err := b.Animals(b.speciesID(species), 0, 1<<20)
	if err != nil {
		b.t.Fatal(err)
	}
	return animals
}

// only returns the one animal of a species for which something holds.
func (b battle) only(species string, holds func(Animal) bool) Animal {
	b.t.Helper()
	animals := slices.DeleteFunc(b.animals(species), func(a Animal) bool { return !holds(a) })
	if len(animals) != 1 {
		b.t.Fatalf("there are %d such: %+v", len(animals), b.animals(species))
	}
	return animals[0]
}

// now returns an animal as it has become.
func (b battle) now(a Animal) Animal {
	b.t.Helper()
	a, _, err := b.Animal(a.Slot)
	if err != nil {
		b.t.Fatal(err)
	}
	return a
}

func (b battle) population(species string) Population {
	b.t.Helper()
	return b.census().Species[b.speciesID(species)]
}

func (b battle) census() Census {
	b.t.Helper()
	census, err := b.Census()
	if err != nil {
		b.t.Fatal(err)
	}
	return census
}

// within runs a beat at a time for up to so many seconds, until something holds.
func (b battle) within(seconds int, holds func() bool) bool {
	b.t.Helper()
	for range seconds * second / twin.Beat {
		if b.run(twin.Beat); holds() {
			return true
		}
	}
	return false
}

// put stands an animal at a place, facing so many degrees clockwise from east.
func (b battle) put(a Animal, x, y float64, degrees int) {
	p := at(x, y)
	motion := twin.Motion{Position: [2]int32{int32(p.X), int32(p.Y)}, Heading: uint32(degrees<<16/360) & 0xFFFF}
	b.set.Buffers["wild.motions"].Write(a.Slot*twin.SizeOfMotion, gpu.BytesOf(&motion))
}

func (b battle) knows(a Animal, fact int) bool {
	return readBuffer[uint64](b, "wild.facts", a.Slot+1)[a.Slot]>>fact&1 != 0
}

func apart(a, b Animal) float64 { return a.Position.DistanceTo(b.Position).Metres() }

func fromHome(a Animal) float64 { return a.Position.DistanceTo(*a.Home).Metres() }

func isYoung(a Animal) bool  { return a.Young }
func isMother(a Animal) bool { return a.Female && !a.Young }
func isFather(a Animal) bool { return !a.Female && !a.Young }

func homedAt(x, y float64) func(Animal) bool {
	return func(a Animal) bool { return a.Home != nil && *a.Home == at(x, y) }
}

// weaken leaves an animal a share of its full health.
func (b battle) weaken(a Animal, share float64) {
	life := int32(share * float64(a.FullHealth))
	b.set.Buffers["wild.lives"].Write(4*a.Slot, gpu.BytesOf(&life))
}

// rehome moves an animal in with another.
func (b battle) rehome(a, with Animal) {
	temper := readBuffer[twin.Temper](b, "wild.tempers", with.Slot+1)[with.Slot]
	b.set.Buffers["wild.tempers"].Write(a.Slot*twin.SizeOfTemper, gpu.BytesOf(&temper))
	b.put(a, with.Home.X.Metres(), with.Home.Y.Metres(), 0)
}
