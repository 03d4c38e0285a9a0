// Package wildlife runs a food chain. Every animal and plant lives on the device, in buffers of its own;
// Go tells each species when to rest, and pauses or restocks it by the totals that come back.
package wildlife

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/sky"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// The work of a beat is spread over its ticks.
const (
	perceiving = iota
	thinking
	bearing
	growing
	// Births and conceptions come once in so many ticks, and far enough apart for a report to come between.
	birthPeriod = 5 * twin.Beat
	conceiving  = bearing + 2*twin.Beat
)

// Wildlife is a system.System.
type Wildlife struct {
	*device
	scenario   *scenario.Scenario
	land       *Land
	day        int // in ticks
	stocktakes *report.Attachment
	harvests   *report.Attachment
	almanac    twin.Almanac
	pauses     []int // by species
	fields     *navmesh.Fields
	sowing     bool // within a tick
}

// New adds it to a world, with its first animals.
func New(w system.World, land *Land, fields *navmesh.Fields) *Wildlife {
	life := &Wildlife{device: newDevice(w, land), scenario: w.Scenario, land: land, day: int(w.Scenario.Wildlife.Day), pauses: make([]int, len(land.breeds))}
	life.stocktakes, life.harvests = report.Attach[twin.Stocktake](w.Reports, Prefix+"stocktakes"), report.Attach[uint32](w.Reports, Prefix+"harvests")
	if life.Err() != nil || w.Set.Err() != nil {
		return life
	}
	life.fields, life.almanac = fields, twin.Almanac{Linger: uint32(life.day / 2), Field: noField}
	life.publish()
	life.list()
	for species, founders := range land.founders {
		life.release(land.breeds[species], founders, twin.ByFounding)
	}
	standing := make([]uint32, twin.MaxPlants)
	for patch, site := range land.sites {
		if what := site >> twin.SiteShift; what >= twin.FirstPlant {
			standing[what-twin.FirstPlant] += land.crops[patch] & twin.CropMask
		}
	}
	life.set.Buffers["harvests"].Write(0, gpu.Bytes(standing))
	land.sites, land.crops, land.founders = nil, nil, nil
	return life
}

// Err returns the first failure to create something.
func (w *Wildlife) Err() error { return w.set.Err() }

// Close frees its memory on the device.
func (w *Wildlife) Close() { w.set.Close() }

// Live runs a tick, given whether a report has come yet.
func (w *Wildlife) Live(tick scenario.Tick, weather sky.Weather, reported bool) {
	now := int(tick)
	w.almanac.History |= weatherBits[weather.Kind]
	stage := now % twin.Beat
	switch {
	case stage == growing && w.passes(now, 4):
		w.publish()
		w.grow()
		w.almanac.History = 0
	case stage == thinking:
		if w.foretell(now, weather); w.slots > 0 {
			w.publish()
			w.think(w.almanac.Field != noField)
		}
	case w.slots == 0:
	case stage == perceiving:
		w.perceive()
	case now%birthPeriod == bearing:
		w.admit(twin.ArrivalParams{Cause: twin.ByBirth})
	case now%birthPeriod == conceiving:
		w.breed(w.regulate())
	}
	if stage == bearing && reported && w.passes(now, 1) {
		w.restock(now / w.day)
	}
	if w.slots > 0 {
		w.herd.Call(w.roam)
	}
}

// publish sends the almanac to the device, before a pass reads what may have changed in it.
func (w *Wildlife) publish() { w.set.Buffers["almanac"].Write(0, gpu.BytesOf(&w.almanac)) }

// passes reports whether one of so many parts of a day has ended in the last beat.
func (w *Wildlife) passes(now, parts int) bool {
	return now >= twin.Beat && now*parts/w.day != (now-twin.Beat)*parts/w.day
}

var weatherBits = [...]uint32{scenario.SunnyWeather: twin.Shone, scenario.RainyWeather: twin.Rained}

// foretell sends each species home an hour before its day ends.
func (w *Wildlife) foretell(now int, weather sky.Weather) {
	a := &w.almanac
	a.Resting, a.Sluggish, a.Weather = 0, 0, weatherBits[weather.Kind]
	a.Sitter = twin.Male + uint32(now*3/w.day%2)
	soon := weather.Phase
	if w.scenario.Sky.DayLength > 0 {
		soon = ((weather.Time + scenario.Hour) % scenario.WholeDay).Phase()
	}
	for id, species := range w.land.rules.Species {
		if active := species.Active[weather.Kind]; active>>weather.Phase&(active>>soon)&1 == 0 {
			a.Resting |= 1 << id
		}
		a.Sluggish |= uint32(species.Sluggish>>weather.Kind&1) << id
	}
}

// regulate pauses each species that is too many, with those to come, until it is down by a tenth.
// It returns how many more each may conceive.
func (w *Wildlife) regulate() []uint32 {
	quotas := make([]uint32, len(w.pauses))
	for id, species := range w.land.rules.Species {
		stock := report.Records[twin.Stocktake](w.stocktakes)[id]
		count, paused := int(stock.Alive+stock.Eggs+stock.Expected), w.almanac.Paused>>id&1 != 0
		switch {
		case species.Breed.Habits&twin.Ambient != 0:
		case !paused && count+int(species.Breed.Litter[0]) > species.Most:
			w.almanac.Paused |= 1 << id
			w.pauses[id]++
		case !paused || 10*count < 9*species.Most && count+int(species.Breed.Litter[0]) <= species.Most:
			w.almanac.Paused &^= 1 << id
			quotas[id] = uint32(species.Most - count)
		}
	}
	return quotas
}

func (w *Wildlife) restock(day int) {
	for id, stock := range report.Records[twin.Stocktake](w.stocktakes)[:len(w.pauses)] {
		if lacking := w.land.rules.Species[id].Fewest - int(stock.Alive+stock.Eggs); lacking > 0 {
			w.release(w.land.breeds[id], w.land.newcomers(id, lacking, day), twin.ByRestocking)
		}
	}
}

// SetRows implements system.System.
func (*Wildlife) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (w *Wildlife) Buffers() (buffers []*gpu.Buffer) {
	for _, names := range [][]string{lasting, tables} {
		for _, name := range names {
			buffers = append(buffers, w.set.Buffers[name])
		}
	}
	return buffers
}

// AppendState implements system.System.
func (w *Wildlife) AppendState(state []byte) []byte {
	state = hashing.Ints(append(state, gpu.BytesOf(&w.almanac)...), w.pauses...)
	for _, s := range w.land.rules.Species {
		state = hashing.Ints(append(state, s.Active[:]...), int(s.Sluggish), s.Fewest, s.Most)
	}
	return hashing.Ints(state, w.day)
}

// Keep implements system.System.
func (w *Wildlife) Keep(state *keep.State) {
	k := state.Section("life")
	k.Value("almanac", &w.almanac)
	k.Fixed("pauses", &w.pauses)
	keep.Records[twin.Badge](k, Prefix+"badges")
	keep.Records[twin.Motion](k, Prefix+"motions")
	keep.Records[twin.Vitals](k, Prefix+"vitals")
	keep.Records[twin.Recall](k, Prefix+"recalls")
	keep.Records[twin.Temper](k, Prefix+"tempers")
	keep.Records[twin.Mind](k, Prefix+"minds")
	keep.Records[[2]uint32](k, Prefix+"facts")
	keep.Records[twin.Deed](k, Prefix+"deeds")
	keep.Records[twin.Tread](k, Prefix+"treads")
	keep.Records[twin.Brunt](k, Prefix+"brunts")
	keep.Records[twin.Percept](k, Prefix+"percepts")
	keep.Records[twin.Discovery](k, Prefix+"discoveries")
	keep.Records[twin.Omen](k, Prefix+"omens")
	keep.Records[twin.Household](k, Prefix+"households")
	keep.Records[twin.Battlefield](k, Prefix+"battlefields")
	keep.Records[twin.Stocktake](k, Prefix+"stocktakes")
	k.Words(Prefix+"lives", Prefix+"morsels", Prefix+"crops", Prefix+"harvests")
	if state.Outdated {
		w.almanac.Field = noField // as all fields are discarded
	}
	if k.Restored() && k.Require(w.almanac.Field == noField || w.fields.IsOpen(navmesh.FieldID(w.almanac.Field)), "the way to water") {
		w.list()
	}
}

// Warnings implements system.System.
func (w *Wildlife) Warnings() (warnings []string, err error) {
	stocks := make([]twin.Stocktake, len(w.pauses))
	err = w.set.Buffers["stocktakes"].Read(0, gpu.Bytes(stocks))
	for id, stock := range stocks {
		name := w.scenario.Wildlife.Species[id].Name
		if stock.Dropped > 0 {
			warnings = append(warnings, fmt.Sprintf("%d young of the species %q found no vacant slot; raise its most, or shorten its carcass", stock.Dropped, name))
		}
		if stock.Blinded != 0 {
			warnings = append(warnings, fmt.Sprintf("some of the species %q stood in too dense a throng to sense those in it; give the herds more homes or more ground", name))
		}
	}
	return warnings, err
}
