package wildlife

import (
	"errors"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Population counts a species. See sim.Population.
type Population struct {
	Alive, Eggs, Born, Restocked   int
	Died                           int
	Aged, Starved, Parched, Killed int
	Dropped                        int
	Pauses                         int
	Paused                         bool
}

// Census counts all species and plants.
type Census struct {
	Species []Population
	Plants  []int
}

// Reported returns the census of the last report.
func (w *Wildlife) Reported() Census {
	return w.censusOf(report.Records[twin.Stocktake](w.stocktakes), report.Records[uint32](w.harvests))
}

// Count waits for the device, and returns the census as it is now.
func (w *Wildlife) Count() (Census, error) {
	stocks, harvests := make([]twin.Stocktake, len(w.pauses)), make([]uint32, twin.MaxPlants)
	err := errors.Join(w.set.Buffers["stocktakes"].Read(0, gpu.Bytes(stocks)), w.set.Buffers["harvests"].Read(0, gpu.Bytes(harvests)))
	return w.censusOf(stocks, harvests), err
}

func (w *Wildlife) censusOf(stocks []twin.Stocktake, harvests []uint32) (c Census) {
	for id, s := range stocks[:len(w.pauses)] {
		c.Species = append(c.Species, Population{
			Alive: int(s.Alive), Eggs: int(s.Eggs), Born: int(s.Born), Restocked: int(s.Restocked), Died: int(s.Aged + s.Starved + s.Parched + s.Killed),
			Aged: int(s.Aged), Starved: int(s.Starved), Parched: int(s.Parched), Killed: int(s.Killed), Dropped: int(s.Dropped),
			Pauses: w.pauses[id], Paused: w.almanac.Paused>>id&1 != 0,
		})
	}
	for _, units := range harvests[:len(w.land.rules.Plants)] {
		c.Plants = append(c.Plants, int(units))
	}
	return c
}

// Copy is the records of a run of slots.
type Copy struct {
	Badges  []twin.Badge
	Motions []twin.Motion
	Lives   []int32
	Vitals  []twin.Vitals
	Minds   []twin.Mind
	Facts   [][2]uint32
	Tempers []twin.Temper
	Treads  []twin.Tread
}

// Slots returns their number, for all species.
func (w *Wildlife) Slots() int { return w.slots }

// Breed returns a species' row, which says where its slots are.
func (w *Wildlife) Breed(species int) twin.Breed { return w.land.breeds[species] }

// Haunt returns a home.
func (w *Wildlife) Haunt(home uint32) twin.Haunt {
	return w.land.haunts[min(int(home), len(w.land.haunts)-1)]
}

// Read waits for the device, and returns so many slots from the first.
func (w *Wildlife) Read(first, count int) (c Copy, err error) {
	c.Badges, c.Motions = read[twin.Badge](w, "badges", first, count, &err), read[twin.Motion](w, "motions", first, count, &err)
	c.Lives, c.Vitals = read[int32](w, "lives", first, count, &err), read[twin.Vitals](w, "vitals", first, count, &err)
	c.Minds, c.Facts = read[twin.Mind](w, "minds", first, count, &err), read[[2]uint32](w, "facts", first, count, &err)
	c.Tempers, c.Treads = read[twin.Temper](w, "tempers", first, count, &err), read[twin.Tread](w, "treads", first, count, &err)
	return c, err
}

// read does nothing after a failure.
func read[Record any](w *Wildlife, name string, first, count int, err *error) []Record {
	records := make([]Record, count)
	if *err == nil {
		*err = w.set.Buffers[name].Read(first*len(gpu.Bytes(records[:1])), gpu.Bytes(records))
	}
	return records
}
