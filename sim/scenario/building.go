package scenario

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
)

const (
	maxListedBuildings         = 200_000 // counting each piece of a run
	defaultFacing      Bearing = 180
	// Buildings may overlap each other or the map's edge by this much, so that rounding refuses none.
	buildingTolerance navmesh.Length = 20
)

var buildingKeys = []string{"name", "nation", "unit", "at", "facing", "line"}

// Site is how an army of buildings stands. Its Starts are their centres.
type Site struct {
	Headings []uint16 // the way that each one's front faces, in 65,536ths of a turn clockwise from east
	Run      bool     // they are the pieces of a line, which may end in a wall or in water
}

// surveyor lays out the buildings of a scenario.
type surveyor struct {
	*muster
	plots []plot
	index footprint.Index
	full  bool // there are too many, and it has said so
}

// plot is the ground of one building.
type plot struct {
	footprint.Footprint
	army ArmyID
}

// readBuildings comes after the armies, and adds an army for each table.
func (m *muster) readBuildings(list setting) {
	s := surveyor{muster: m, index: footprint.Index{}}
	first, all := len(m.scenario.Armies), list.tables()
	m.names.partial = m.names.partial || first+len(all) > MaxArmies || list.given() && !list.readable()
	if room := max(MaxArmies-first, 0); len(all) > room {
		all[room].fail("a scenario may have at most %d armies and [[building]] tables, and this one has %d; one line can hold many pieces", MaxArmies, first+len(all))
		all = all[:room]
	}
	var tables []section
	for _, value := range all {
		if table, ok := value.section(buildingKeys...); ok {
			s.readBuilding(table, len(tables)+1)
			tables = append(tables, table)
		} else {
			m.names.partial = true
		}
	}
	// Runs come second, since they make way for any building that stands alone.
	for i, table := range tables {
		if id := ArmyID(first + i); m.scenario.Armies[id].Site.Run {
			s.readRun(table.get("line"), id)
		}
	}
	for _, army := range m.scenario.Armies[first:] {
		m.tally(army, true)
	}
}

func (s *surveyor) readBuilding(table section, number int) {
	id, army := ArmyID(len(s.scenario.Armies)), Army{Site: &Site{}}
	nation, sided := s.nations.find(table.need("nation"))
	army.Nation = NationID(nation)
	if !sided {
		nation = -1
	}
	var typed bool
	if army.Type, typed = s.readType(table.need("unit"), nation); typed {
		t := &s.scenario.Types[army.Type]
		army.Name = fmt.Sprintf("%s #%d", t.Name, number)
		if typed = t.IsBuilding(); !typed {
			table.get("unit").fail("is not a building, since it has no width; put it in an [[army]]")
		}
	}
	if name := table.get("name"); name.given() {
		army.Name = s.names.declare(name, int(id))
	}
	s.unsound[id] = !sided || !typed

	at, line := table.get("at"), table.get("line")
	switch {
	case at.given():
		army.Source = at.source()
		if line.readable() && at.readable() {
			line.fail("a building has at or line, not both")
		}
	case line.given():
		army.Source, army.Site.Run = line.source(), true
		refuseKeys(table, "line, whose pieces face to its left", "facing")
	default:
		table.missing("at", "a building needs at = [x, y], or line = [[x, y], ...] for a run of them")
	}
	s.scenario.Armies = append(s.scenario.Armies, army)
	if at.given() {
		s.readSingle(table, id)
	}
}

func (s *surveyor) readSingle(table section, id ArmyID) {
	at, faults := table.get("at"), s.log.total
	centre, facing := s.ground.readPlace(at), defaultFacing
	if given := readFacing(table.get("facing")); given != nil {
		facing = *given
	}
	if s.log.total > faults || !at.readable() || s.unsound[id] {
		return
	}
	p := s.plotOf(id, centre, footprint.OfBearing(int(facing)))
	inner := p.Inset(buildingTolerance)
	if bounds, size := inner.Bounds(), s.ground.extent(); min(bounds.Min.X, bounds.Min.Y) < 0 || bounds.Max.X > size.X || bounds.Max.Y > size.Y {
		at.fail("a part of the building, which is %v by %v m, %s", 2*p.HalfWidth, 2*p.HalfDepth, s.ground.offMap())
	}
	near := s.index.Near(p.Bounds())
	if i := slices.IndexFunc(near, func(other int) bool { return inner.Overlaps(s.plots[other].Footprint) }); i >= 0 {
		at.fail("the building stands on %s", s.describe(s.plots[near[i]]))
		return
	}
	s.add(p)
}

func (s *surveyor) plotOf(id ArmyID, centre navmesh.Point, front footprint.Heading) plot {
	size := s.scenario.Types[s.scenario.Armies[id].Type].Structure
	return plot{footprint.Footprint{Centre: centre, Front: front, HalfWidth: size.Width / 2, HalfDepth: size.Depth / 2}, id}
}

func (s *surveyor) describe(p plot) string {
	army := &s.scenario.Armies[p.army]
	from := fmt.Sprint("line ", army.Source.Line)
	if army.Source.Line == 0 { // a change
		from = excerpt(army.Source.Key)
	}
	return fmt.Sprintf("the %s at [%v, %v], from %s", s.scenario.Types[army.Type].Name, p.Centre.X, p.Centre.Y, from)
}

// add reports false once there are too many.
func (s *surveyor) add(p plot) bool {
	army := &s.scenario.Armies[p.army]
	if len(s.plots) == maxListedBuildings {
		if !s.full {
			s.log.add(army.Source, "a scenario may have at most %d buildings, counting each piece of a line", maxListedBuildings)
		}
		s.full = true
		return false
	}
	s.index.Add(len(s.plots), p.Footprint)
	s.plots = append(s.plots, p)
	army.Starts, army.Site.Headings = append(army.Starts, p.Centre), append(army.Site.Headings, uint16(p.Front))
	army.At, army.Count = army.Starts[0], len(army.Starts)
	return true
}

// checkBuildingOrder tells why an army of buildings cannot follow an order. Any other army can.
func (s *Scenario) checkBuildingOrder(order Order) error {
	if order.Group != 0 || s.Armies[order.Army].Site == nil {
		return nil
	}
	aims := order.Action == AttackArmy || order.Action == AttackUnit || order.Action == AttackAll
	if order.Action != Stop && !aims || order.Formation != (Formation{}) {
		return errors.New("buildings cannot move or form up; they can stop, and those that shoot can attack a target")
	}
	if t := &s.Types[s.Armies[order.Army].Type]; aims && !t.Shoots() && len(t.Talent.Skills) == 0 {
		return fmt.Errorf("a %s has no missile to attack with", t.Name)
	}
	return nil
}
