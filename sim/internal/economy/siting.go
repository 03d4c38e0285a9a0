package economy

import (
	"cmp"
	"slices"
	"sync"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	searchSteps = 48                // of a metre, or of a cell if that is larger, by which a site may move
	outcrop     = 5 * navmesh.Metre // round a deposit, which is left for its mine
)

// plot is a site for a building.
type plot struct {
	footprint.Footprint
	deposit int // that it would mine, or nobody
	rampart bool
}

// shifts are the steps by which a site may move, nearest first.
var shifts = sync.OnceValue(func() (all []navmesh.Point) {
	for y := navmesh.Length(-searchSteps); y <= searchSteps; y++ {
		for x := navmesh.Length(-searchSteps); x <= searchSteps; x++ {
			if x*x+y*y <= searchSteps*searchSteps {
				all = append(all, navmesh.Point{X: x, Y: y})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b navmesh.Point) int { return cmp.Compare(a.X*a.X+a.Y*a.Y, b.X*b.X+b.Y*b.Y) })
	return all
})

// findPlot returns the valid site that is nearest to a wanted one. That of a mine is a deposit, however far.
// It keeps off some plots as if they were built on.
func (e *Economy) findPlot(t *scenario.UnitType, wanted footprint.Footprint, before []plot) (plot, bool) {
	if e.terms.IsMine(t) {
		return e.findDeposit(t, wanted, before)
	}
	step := max(e.world.Scenario.Map.Cell, navmesh.Metre)
	if e.fitsAmong(wanted, e.surroundingsOf(t, wanted, 0, before)) {
		return plot{wanted, nobody, IsRampart(t)}, true
	}
	around := e.surroundingsOf(t, wanted, step*searchSteps, before)
	for _, shift := range shifts() {
		moved := wanted
		if moved.Centre.X, moved.Centre.Y = wanted.Centre.X+shift.X*step, wanted.Centre.Y+shift.Y*step; e.fitsAmong(moved, around) {
			return plot{moved, nobody, IsRampart(t)}, true
		}
	}
	return plot{}, false
}

// FindGround returns where an order to build would put a building.
func (e *Economy) FindGround(t *scenario.UnitType, wanted footprint.Footprint) (footprint.Footprint, bool) {
	p, found := e.findPlot(t, wanted, nil)
	return p.Footprint, found
}

func (e *Economy) freeDeposits(t *scenario.UnitType) (free []int) {
	for i := 0; i < len(e.land.sites) && !e.land.sites[i].Grove; i++ {
		if e.wants(&e.land.sites[i], t) {
			free = append(free, i)
		}
	}
	return free
}

func (e *Economy) findDeposit(t *scenario.UnitType, wanted footprint.Footprint, before []plot) (plot, bool) {
	free, near := e.freeDeposits(t), wanted.Centre
	slices.SortStableFunc(free, func(a, b int) int {
		return cmp.Compare(near.DistanceTo(e.land.sites[a].Centre), near.DistanceTo(e.land.sites[b].Centre))
	})
	for _, i := range free {
		if wanted.Centre = e.land.sites[i].Centre; e.fitsAmong(wanted, e.surroundingsOf(t, wanted, 0, before)) {
			return plot{wanted, i, IsRampart(t)}, true
		}
	}
	return plot{}, false
}

// wants reports whether a site is a deposit that lacks a mine of that type.
func (e *Economy) wants(site *Site, t *scenario.UnitType) bool {
	return !site.Grove && site.Left > 0 && site.Mine == nobody && t.Is(e.terms.Resources[site.Resource].Mine)
}

// Fits reports whether a building could stand on that very ground.
func (e *Economy) Fits(t *scenario.UnitType, ground footprint.Footprint) bool {
	return e.fitsAmong(ground, e.surroundingsOf(t, ground, 0, nil))
}

// IsRampart reports whether a type is meant to close a way, and so needs no lane round it.
func IsRampart(t *scenario.UnitType) bool { return t.Is("fence") || t.Is("tower") }

// surroundingsOf returns all that a building must keep off, if it moves by up to some distance: other buildings
// with their lanes, trees, and the deposits that it does not mine.
func (e *Economy) surroundingsOf(t *scenario.UnitType, ground footprint.Footprint, distance navmesh.Length, before []plot) (taken []footprint.Footprint) {
	const rounding = 20
	lane := max(2*e.world.Scenario.Map.Cell, 2*navmesh.Metre)
	area := footprint.Around(ground.Centre, distance+ground.HalfWidth+ground.HalfDepth+2*lane+outcrop)
	keepOff := func(b footprint.Footprint, rampart bool) {
		margin := lane - rounding
		if rampart || IsRampart(t) {
			margin = -rounding
		}
		b.HalfWidth, b.HalfDepth = b.HalfWidth+margin, b.HalfDepth+margin
		taken = append(taken, b)
	}
	for _, number := range e.town.Near(area) {
		keepOff(e.town.Buildings[number].Footprint, IsRampart(e.typeOf(number)))
	}
	for _, p := range before {
		keepOff(p.Footprint, p.rampart)
	}
	for _, i := range e.land.index.Near(area) {
		switch site := &e.land.sites[i]; {
		case site.Left == 0 || site.Centre == ground.Centre && e.wants(site, t):
		case site.Grove:
			for _, tree := range e.land.lodesOf(site) {
				at := twin.Point(tree.Position)
				taken = append(taken, footprint.Footprint{Centre: at, HalfWidth: shade, HalfDepth: shade})
			}
		default:
			taken = append(taken, footprint.Footprint{Centre: site.Centre, HalfWidth: outcrop, HalfDepth: outcrop})
		}
	}
	return taken
}

func (e *Economy) fitsAmong(ground footprint.Footprint, taken []footprint.Footprint) bool {
	bounds, size := ground.Bounds(), e.world.Scenario.Map.Size
	if min(bounds.Min.X, bounds.Min.Y) < 0 || bounds.Max.X > size.X || bounds.Max.Y > size.Y {
		return false
	}
	for _, other := range taken {
		x, y := other.Centre.X-ground.Centre.X, other.Centre.Y-ground.Centre.Y
		if max(x, -x, y, -y) < other.HalfWidth+other.HalfDepth+ground.HalfWidth+ground.HalfDepth && ground.Overlaps(other) {
			return false
		}
	}
	return e.world.Mesh.Buildable(ground.Outline())
}
