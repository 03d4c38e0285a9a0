package wildlife

import (
	"errors"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	patchSide = navmesh.Length(1) << twin.PatchBits
	million   = 1_000_000
)

// Movers are those that the ground must be baked for.
var Movers = []navmesh.Mover{navmesh.Land, navmesh.Water}

// Land is the wildlife's ground, with its plants, water and homes laid out, and the animals that it starts with.
type Land struct {
	rules         *ecology.Rules
	area          navmesh.Rect
	columns, rows int
	seed          uint64
	walk, swim    navmesh.Chart
	watered       bool

	sites, crops []uint32 // by patch
	breeds       []twin.Breed
	haunts       []twin.Haunt
	founders     [][]twin.Arrival // by species
}

// What a random number is for.
const (
	forSite = iota
	forKind
	forCrop
	forHome
	forPlace
	forAge
	forNeeds
	forRestocking
)

// roll returns a number from 0 to under so many.
func (l *Land) roll(purpose, which, sides int) int {
	return int(hashing.Mix(hashing.Mix(l.seed+uint64(purpose))+uint64(which)) % uint64(sides))
}

// Plots returns those of a streamed mesh that any wildlife needs for good. Any error is of type scenario.Faults.
func Plots(s *scenario.Scenario, mesh *navmesh.Mesh) (plots []navmesh.Plot, err error) {
	if s.Wildlife == nil {
		return nil, nil
	}
	for plot := range mesh.PlotsOver(s.Wildlife.Area, 0) {
		if plots = append(plots, plot); len(plots) > mesh.MostPlots()/2 {
			return nil, scenario.Faults{{Source: s.Wildlife.AreaSource, Cause: "this map is made as it is needed, and cannot keep so much ground for wildlife; give it a smaller wildlife.area"}}
		}
	}
	return plots, nil
}

// Survey lays out the wildlife of a scenario. Any error is of type scenario.Faults, unless a program made that wildlife up.
func Survey(s *scenario.Scenario, mesh *navmesh.Mesh) (*Land, error) {
	area := s.Wildlife.Area
	l := &Land{
		rules: ecology.Of(s.Wildlife), area: area, seed: hashing.Mix(s.Seed), walk: mesh.Chart(0, navmesh.Land), swim: mesh.Chart(0, navmesh.Water),
		columns: int((area.Max.X - area.Min.X + patchSide - 1) / patchSide), rows: int((area.Max.Y - area.Min.Y + patchSide - 1) / patchSide),
	}
	if l.rules == nil || len(l.rules.Species) != len(s.Wildlife.Species) || len(l.rules.Herds) != len(s.Wildlife.HerdSources) || s.Sky == nil {
		return nil, errors.New("wildlife must be read from a scenario's text, and keep its sky")
	}
	l.sow()
	l.findBanks()
	return l, l.settle(s.Wildlife)
}

func (l *Land) isWet(p navmesh.Point) bool { return l.swim.CostAt(p) > 0 }

func (l *Land) isDry(p navmesh.Point) bool { return l.walk.CostAt(p) > 0 && !l.isWet(p) }

func (l *Land) holds(p navmesh.Point) bool {
	return p.X > l.area.Min.X && p.Y > l.area.Min.Y && p.X < l.area.Max.X && p.Y < l.area.Max.Y
}

func (l *Land) patchAt(p navmesh.Point) int {
	return int((p.Y-l.area.Min.Y)/patchSide)*l.columns + int((p.X-l.area.Min.X)/patchSide)
}

const siteGrain = patchSide >> 8

func (l *Land) placeOf(patch int) navmesh.Point {
	site := l.sites[patch]
	return navmesh.Point{
		X: l.area.Min.X + navmesh.Length(patch%l.columns)*patchSide + navmesh.Length(site&255)*siteGrain,
		Y: l.area.Min.Y + navmesh.Length(patch/l.columns)*patchSide + navmesh.Length(site>>8&255)*siteGrain,
	}
}

func (l *Land) isDrink(patch int) bool {
	what := l.sites[patch] >> twin.SiteShift
	return what == twin.Bank || what == twin.Waterhole
}

// sow gives each patch a site, and what grows there. A third of the plants start bare, so that they do not all bear together.
func (l *Land) sow() {
	l.sites, l.crops = make([]uint32, l.columns*l.rows), make([]uint32, l.columns*l.rows)
	for patch := range l.sites {
		l.sites[patch] = uint32(l.roll(forSite, patch, 1<<twin.SiteShift))
		p := l.placeOf(patch)
		wet := l.isWet(p)
		if !l.holds(p) || !wet && !l.isDry(p) {
			continue
		}
		if !wet && l.roll(forKind, -1-patch, million) < l.rules.Waterholes {
			l.sites[patch] |= twin.Waterhole << twin.SiteShift
			continue
		}
		luck := l.roll(forKind, patch, million)
		for kind, plant := range l.rules.Plants {
			if plant.Aquatic != wet {
				continue
			}
			if luck -= plant.Cover; luck < 0 {
				l.sites[patch] |= uint32(twin.FirstPlant+kind) << twin.SiteShift
				l.crops[patch] = l.firstCrop(patch, plant.Flora)
				break
			}
		}
	}
}

func (l *Land) firstCrop(patch int, flora twin.Flora) uint32 {
	luck := uint32(l.roll(forCrop, patch, 1<<30))
	if luck%3 == 0 {
		return luck / 3 % (flora.Regrowth[0] & 0xFFFF) << twin.FallowShift
	}
	least, most := flora.Amounts[0]&0xFFFF, flora.Amounts[0]>>16
	return least + luck/3%(most-least+1)
}

// findBanks puts a place to drink between each dry site and a wet one beside it.
func (l *Land) findBanks() {
	var banks []navmesh.Point
	for patch := range l.sites {
		here := l.placeOf(patch)
		if !l.isWet(here) {
			continue
		}
		for other := range l.beside(patch) {
			dry, wet := l.placeOf(other), here
			if !l.isDry(dry) {
				continue
			}
			for range 4 {
				if middle := (navmesh.Point{X: (dry.X + wet.X) / 2, Y: (dry.Y + wet.Y) / 2}); l.isDry(middle) {
					dry = middle
				} else {
					wet = middle
				}
			}
			if l.isWet(wet) && l.holds(dry) {
				banks = append(banks, dry)
			}
		}
	}
	for _, p := range banks {
		x, y := (p.X-l.area.Min.X)%patchSide/siteGrain, (p.Y-l.area.Min.Y)%patchSide/siteGrain
		l.sites[l.patchAt(p)], l.crops[l.patchAt(p)] = uint32(x)|uint32(y)<<8|twin.Bank<<twin.SiteShift, 0
	}
}

func (l *Land) beside(patch int) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		x, y := patch%l.columns, patch/l.columns
		_ = (x == 0 || yield(patch-1)) && (x == l.columns-1 || yield(patch+1)) &&
			(y == 0 || yield(patch-l.columns)) && (y == l.rows-1 || yield(patch+l.columns))
	}
}

// nearestDrinks returns, for each patch, the one with water that is the fewest steps away over dry ground, or -1.
func (l *Land) nearestDrinks() []int32 {
	nearest := make([]int32, len(l.sites))
	var queue []int32
	for patch := range nearest {
		if nearest[patch] = -1; l.isDrink(patch) {
			nearest[patch], queue = int32(patch), append(queue, int32(patch))
		}
	}
	for l.watered = len(queue) > 0; len(queue) > 0; queue = queue[1:] {
		for other := range l.beside(int(queue[0])) {
			if nearest[other] >= 0 {
				continue
			}
			if nearest[other] = nearest[queue[0]]; l.isDry(l.placeOf(other)) {
				queue = append(queue, int32(other))
			}
		}
	}
	return nearest
}
