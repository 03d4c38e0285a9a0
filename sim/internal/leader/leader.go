package leader

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// leader plays one nation.
type leader struct {
	*counsel `keep:"-"`
	nation   scenario.NationID
	// Its levies, by what they are for.
	workers, soldiers, buildings []scenario.ArmyID
	mostUnits, mostBuildings     int // its share of the field

	lore     lore
	forces   forces
	dealings []dealing // by nation
	thoughts int       // so far
	legacy   legacy

	// These hold for one turn.
	estates []economy.Estate `keep:"-"`
	home    economy.Precinct `keep:"-"`
	purse   scenario.Goods   `keep:"-"` // its stock, less what it has ordered or is saving for
	hands   int              `keep:"-"` // workers
	heads   int              `keep:"-"` // soldiers
}

func newLeader(c *counsel, nation scenario.NationID, commanded []bool) *leader {
	s := c.Scenario
	l := &leader{counsel: c, nation: nation, dealings: make([]dealing, len(s.Nations)), forces: forces{firstGroup: s.GroupsOf(nation).First}}
	l.lore = lore{known: make([]bool, len(c.economy.Sites())), sites: make([][]int, len(s.Economy.Resources))}
	spareUnits, spareBuildings, builders := c.Staff.UnitSlots(), s.Economy.MaxBuildings, map[scenario.NationID]bool{nation: true}
	for i, army := range s.Armies {
		id, t := scenario.ArmyID(i), &s.Types[army.Type]
		spare, own := &spareUnits, &l.mostUnits
		if army.Site != nil {
			spare, own, builders[army.Nation] = &spareBuildings, &l.mostBuildings, true
		}
		if *spare -= army.Count; army.Nation != nation {
			continue
		}
		switch *own += army.Count; {
		case !army.Levy:
			if isSoldier(t) && !commanded[id] {
				l.forces.unclaimed = append(l.forces.unclaimed, id)
			}
		case army.Site != nil:
			l.buildings = append(l.buildings, id)
		case t.IsWorker():
			l.workers = append(l.workers, id)
		case isSoldier(t):
			l.soldiers = append(l.soldiers, id)
		}
	}
	// An eighth of its share is left for its dead and its ruins.
	l.mostUnits += max(spareUnits, 0) / len(builders) * 7 / 8
	l.mostBuildings += spareBuildings / len(builders) * 7 / 8
	return l
}

// isSoldier reports whether a type can fight, and can march with an army.
func isSoldier(t *scenario.UnitType) bool {
	return !t.IsBuilding() && !t.IsWorker() && t.Speed > 0 && t.Mover != navmesh.Water && t.Fights()
}

// casterHarm stands for any skill, since only a battle shows what one is worth.
const casterHarm = 100 * scenario.Point

// might is what one soldier counts for in a nation's strength.
func might(t *scenario.UnitType) int {
	harm := int(max(t.Strength, 0))
	if t.Shoots() {
		harm = max(harm, 4*int(t.Weapon.Damage)) // since it strikes long before it can be struck
	}
	if len(t.Talent.Skills) > 0 {
		harm = max(harm, int(casterHarm))
	}
	return int(math.Sqrt(float64(int(t.Health/scenario.Point)*harm/int(scenario.Point)*second/int(max(t.BlowWait, 1))))) + 1
}

// force is what a nation has in the field.
type force struct{ units, soldiers, strength, dead int }

func (c *counsel) forceOf(nation scenario.NationID) (f force) {
	for i := range c.Scenario.Armies {
		id, army := scenario.ArmyID(i), &c.Scenario.Armies[i]
		if army.Nation != nation || army.Site != nil {
			continue
		}
		alive := c.economy.Alive(id)
		if f.units, f.dead = f.units+alive, f.dead+int(c.Staff.Tally(id).Dead); isSoldier(c.rules.TypeOf(id)) {
			f.soldiers, f.strength = f.soldiers+alive, f.strength+alive*might(c.rules.TypeOf(id))
		}
	}
	return f
}

func (l *leader) think() {
	own := l.forceOf(l.nation)
	l.estates, l.home = slices.AppendSeq(l.estates[:0], l.economy.Estates(l.nation)), l.economy.PrecinctOf(l.nation)
	l.purse, l.hands, l.heads = *l.economy.Stock(l.nation), l.economy.Workers(l.nation), own.soldiers
	if len(l.estates) == 0 {
		l.home = economy.Precinct{Centre: l.forces.camp}
	}
	l.negotiate(own)
	l.command()
	if len(l.estates) > 0 {
		l.explore()
		l.employ()
		l.repair()
		l.trainWorkers()
		l.develop()
		l.trainSoldiers()
	}
	l.thoughts++
}

// affords reports whether the purse holds a cost so many times.
func (l *leader) affords(cost *scenario.Goods, times int) bool {
	for good, amount := range cost {
		if amount > 0 && amount*scenario.Amount(times) > l.purse[good] {
			return false
		}
	}
	return true
}

// setAside takes a cost from the purse, whether that holds it yet or not.
func (l *leader) setAside(cost *scenario.Goods, times int) {
	for good, amount := range cost {
		l.purse[good] -= amount * scenario.Amount(times)
	}
}

func (l *leader) appendState(state []byte) []byte {
	f := &l.forces
	state = hashing.Ints(state, l.thoughts, l.lore.looked, int(f.alarm), int(f.camp.X), int(f.camp.Y))
	state = hashing.List(hashing.Flags(hashing.List(state, l.lore.known), l.lore.wanting), f.unclaimed)
	state = hashing.List(state, l.lore.ventures)
	for _, sites := range l.lore.sites {
		state = hashing.List(state, sites)
	}
	for _, d := range l.dealings {
		state = hashing.Ints(state, int(d.relation), int(d.since), int(d.asked), d.dead)
	}
	for _, s := range f.squads {
		state = hashing.Ints(state, int(s.duty), int(s.pace), s.heads, int(s.changed), int(s.since), int(s.recalled), int(s.target), int(s.goal.X), int(s.goal.Y))
		state = hashing.Flags(state, s.arrived)
	}
	return state
}
