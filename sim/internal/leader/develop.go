package leader

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	mostRising       = 3
	gatherersToAMine = 20
	mostOfAKind      = 3 // of mines for one resource, of stores, and of the buildings that train
	// A new store is built when the nearest site is this far from any.
	longHaul = 45 * navmesh.Metre
	// Farms are built while fewer heads than this would be left to pay taxes.
	spareHeads = 15 * scenario.Whole
)

// project is a building that a leader wants, and where. It is nil for none.
type project struct {
	kind    *scenario.UnitType
	ground  *footprint.Footprint // nil for any lot in the town
	exposed bool                 // it is a mine, which stands where it must
}

// develop orders the building that the nation needs most, and the next technology. It saves for what it cannot yet afford.
func (l *leader) develop() {
	rising := l.count(func(e *economy.Estate) bool { return e.Stage == economy.Rising })
	if rising >= mostRising || len(l.estates) >= l.mostBuildings || !l.economy.HasRoomToBuild() {
		l.research()
		return
	}
	for _, wish := range [...]func() *project{l.wantSupply, l.wantFarm, l.wantHall} {
		if p := wish(); p != nil {
			l.build(p)
			l.research()
			return
		}
	}
	l.research()
	if p := l.wantRampart(); p != nil {
		l.build(p)
	}
}

func (l *leader) count(such func(*economy.Estate) bool) (n int) {
	for i := range l.estates {
		if such(&l.estates[i]) {
			n++
		}
	}
	return n
}

func (l *leader) owned(name string) int {
	return l.count(func(e *economy.Estate) bool { return e.Type.Is(name) })
}

// buildable returns the first such type that the nation could order now or save for, or nil.
func (l *leader) buildable(such func(*scenario.UnitType) bool) *scenario.UnitType {
	for _, id := range l.buildings {
		t := l.rules.TypeOf(id)
		builds := func(e economy.Estate) bool {
			return e.Stage == economy.Standing && slices.Contains(e.Type.Trade.Trains, t.Trade.Bases[0])
		}
		if such(t) && l.economy.LockOn(l.nation, t) == "" && slices.ContainsFunc(l.estates, builds) && l.canSaveFor(&t.Trade.Cost) {
			return t
		}
	}
	return nil
}

func named(name string) func(*scenario.UnitType) bool {
	return func(t *scenario.UnitType) bool { return t.Is(name) }
}

func (l *leader) build(p *project) {
	// Soldiers come first while the town is under attack.
	if !l.affords(&p.kind.Trade.Cost, 1) {
		if l.forces.alarm <= l.now {
			l.setAside(&p.kind.Trade.Cost, 1)
		}
		return
	}
	if p.ground == nil {
		if p.ground = l.findLot(p.kind); p.ground == nil {
			return
		}
	}
	facing := scenario.Bearing((int(p.ground.Front+footprint.QuarterTurn)*360 + 1<<15) >> 16 % 360)
	l.give(scenario.Order{Action: scenario.Build, Nation: l.nation, Unit: p.kind.Name, Near: &p.ground.Centre, Formation: scenario.Formation{Facing: &facing}})
	l.setAside(&p.kind.Trade.Cost, 1)
	if p.exposed {
		l.lore.ventures = append(l.lore.ventures, venture{p.ground.Centre, l.now})
	}
}

// wantSupply returns a mine or a store, for the resource that has the fewest hands of those that lack one.
func (l *leader) wantSupply() (wanted *project) {
	fewest := 0
	for i := range l.Scenario.Economy.Resources {
		good := scenario.ResourceID(i)
		gatherers := l.economy.Gatherers(l.nation, good)
		if !l.needs(good) || l.hands+len(l.workers) == 0 || wanted != nil && gatherers > 0 && gatherers >= fewest {
			continue
		}
		p := l.wantMine(good, gatherers)
		if p == nil {
			p = l.wantStore(good)
		}
		if p != nil && (wanted == nil || gatherers < fewest || l.wouldStrand(good, p, wanted)) {
			wanted, fewest = p, gatherers
		}
	}
	return wanted
}

// facingHome returns the ground of a building that fronts on the town, along a point of the compass.
func (l *leader) facingHome(t *scenario.UnitType, at navmesh.Point) footprint.Footprint {
	const quarter = footprint.QuarterTurn
	return town.GroundOf(t, at, (footprint.Toward(at, l.home.Centre)+quarter/2)/quarter*quarter)
}

func (l *leader) wantMine(good scenario.ResourceID, gatherers int) *project {
	t := l.buildable(named(l.Scenario.Economy.Resources[good].Mine))
	if t == nil {
		return nil
	}
	// One that is nearly spent is replaced ahead of time.
	mines, buildings := 0, l.Staff.Buildings()
	for _, i := range l.lore.sites[good] {
		site := &l.economy.Sites()[i]
		if site.Mine >= 0 && buildings[site.Mine].Nation == l.nation && site.Left > gatherers*l.Scenario.Economy.Resources[good].Load {
			mines++
		}
	}
	if mines >= min(1+gatherers/gatherersToAMine, mostOfAKind) {
		return nil
	}
	site := l.nearestSite(good, l.home.Centre, func(site *economy.Site) bool {
		return !site.Grove && site.Mine < 0 && !l.hasTried(site.Centre) && !l.isAbroad(site.Centre) && l.canWalkTo(site.Centre) && l.economy.Fits(t, l.facingHome(t, site.Centre))
	})
	if site == nil {
		return nil
	}
	return &project{kind: t, ground: new(l.facingHome(t, site.Centre)), exposed: true}
}

// canWalkTo reports whether a point is joined to the town, for the nation's workers.
func (l *leader) canWalkTo(p navmesh.Point) bool {
	if len(l.workers) == 0 {
		return true
	}
	t, seat := l.rules.TypeOf(l.workers[0]), l.estates[0]
	return l.Staff.Town().Walker(t.Radius, t.Mover, 0, seat.At(seat.HalfDepth+navmesh.Metre, 0)).Reaches(p)
}

// wantStore returns one beside the site that workers would go to, if they have none or it is far from there.
func (l *leader) wantStore(good scenario.ResourceID) *project {
	name := l.Scenario.Economy.Resources[good].Store
	t := l.buildable(named(name))
	if t == nil || l.owned(name) >= 2*mostOfAKind {
		return nil
	}
	workable := func(site *economy.Site) bool { return l.economy.CanWork(l.nation, site) }
	for _, e := range l.estates {
		if !e.Type.Is(name) {
			continue
		}
		if site := l.nearestSite(good, e.Centre, workable); site == nil || site.Centre.DistanceTo(e.Centre) < longHaul {
			return nil
		}
	}
	site := l.nearestSite(good, l.home.Centre, func(site *economy.Site) bool {
		return workable(site) && !l.isAbroad(site.Centre) && l.canWalkTo(site.Centre)
	})
	if site == nil {
		return nil
	}
	const standOff = 14 * navmesh.Metre
	if ground, found := l.economy.FindGround(t, l.facingHome(t, l.onMap(footprint.Toward(site.Centre, l.home.Centre).Step(site.Centre, standOff)))); found {
		return &project{kind: t, ground: &ground}
	}
	return nil
}

func (l *leader) wantFarm() *project {
	farms := func(t *scenario.UnitType) bool { return t.Trade.Produces[scenario.Population] > 0 }
	t := l.buildable(farms)
	if t == nil || l.count(func(e *economy.Estate) bool { return farms(e.Type) && e.Stage == economy.Rising }) > 0 {
		return nil
	}
	short := l.economy.Ceiling(l.nation)[scenario.Population]-l.economy.Upkeep(l.nation) < spareHeads && l.hands+l.heads < l.mostUnits
	if have := l.count(func(e *economy.Estate) bool { return farms(e.Type) }); have >= 2 && (!short || have >= l.mostBuildings/4) {
		return nil
	}
	return &project{kind: t}
}

// wantHall returns a building that trains, hastens, researches or produces: one of each as the workers grow in number, and then more of the first.
func (l *leader) wantHall() *project {
	resources := l.Scenario.Economy.Resources
	isHall := func(t *scenario.UnitType) bool {
		serves := func(r scenario.Resource) bool { return t.Is(r.Mine) || t.Is(r.Store) }
		return !economy.IsRampart(t) && t.Trade.Produces[scenario.Population] == 0 && !slices.ContainsFunc(resources, serves)
	}
	if halls := l.count(func(e *economy.Estate) bool { return isHall(e.Type) }); l.hands < 5+3*halls && len(l.workers) > 0 {
		return nil
	}
	t := l.buildable(func(t *scenario.UnitType) bool { return isHall(t) && l.owned(t.Trade.Bases[0]) == 0 })
	if t == nil {
		t = l.buildable(func(t *scenario.UnitType) bool {
			busy := len(t.Trade.Trains) > 0 && l.count(func(e *economy.Estate) bool { return e.Type.Is(t.Trade.Bases[0]) && e.Jobs == 0 }) == 0
			return isHall(t) && (busy || t.Trade.Haste > 0) && l.owned(t.Trade.Bases[0]) < mostOfAKind && l.affords(&t.Trade.Cost, 3)
		})
	}
	if t == nil {
		return nil
	}
	return &project{kind: t}
}

// wouldStudyAt reports whether there is a technology that the nation could take up at a building now.
func (l *leader) wouldStudyAt(e *economy.Estate) bool {
	for study := range l.Scenario.Economy.Studies {
		if terms := &l.Scenario.Economy.Studies[study]; e.Type.Is(terms.At) && l.affords(&terms.Cost, 1) && l.economy.IsRipe(l.nation, study) {
			return true
		}
	}
	return false
}

// research gives an idle building the first technology that it can take up.
func (l *leader) research() {
	for study := range l.Scenario.Economy.Studies {
		terms := &l.Scenario.Economy.Studies[study]
		at := slices.IndexFunc(l.estates, func(e economy.Estate) bool { return e.Stage == economy.Standing && e.Jobs == 0 && e.Type.Is(terms.At) })
		if at < 0 || !l.economy.IsRipe(l.nation, study) || !l.canSaveFor(&terms.Cost) {
			continue
		}
		if e := &l.estates[at]; l.affords(&terms.Cost, 1) {
			l.give(scenario.Order{Action: scenario.Research, Nation: l.nation, Technology: terms.Name, Units: []scenario.UnitRange{{First: e.ID, Last: e.ID}}})
			e.Jobs++
		} else if l.forces.alarm > l.now || l.heads < l.hands {
			continue
		}
		l.setAside(&terms.Cost, 1)
		return
	}
}

func (l *leader) repair() {
	var damaged []scenario.UnitRange
	for _, e := range l.estates {
		if e.Stage == economy.Standing && !e.Repairing && e.Life < e.Type.Health/10*9 {
			damaged = append(damaged, scenario.UnitRange{First: e.ID, Last: e.ID})
		}
	}
	if damaged != nil {
		l.give(scenario.Order{Action: scenario.Repair, Nation: l.nation, Units: damaged})
	}
}
