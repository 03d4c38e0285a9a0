package scenario

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

const castVerb = "cast"

var castKeys = []string{"army", "group", skillKey, "to", "from", "target_unit"}

// IsCast reports whether an action tells the casters of an army or a group to use a skill.
func (a Action) IsCast() bool { return a == CastAt || a == CastOn }

// SetNamed returns the index of a set, by its name in any letter case.
func (m *Magic) SetNamed(name string) (int, error) {
	names := newDirectory("skill")
	for i, set := range m.Sets {
		names.add(set.Name, i, 0)
	}
	return names.named(name)
}

func (r *roll) readCast(table section, order *Order) {
	found := r.readObeyer(table, order)
	book := r.scenario.rules.skills
	if set, ok := book.find(table.get(skillKey)); ok {
		order.Skill = book.sets[set].Name
	}
	to, target, from := table.get("to"), table.get("target_unit"), table.get("from")
	order.Action, order.To = CastAt, r.ground.readPlace(to)
	switch {
	case target.given():
		order.Action = CastOn
		refuseKeys(table, "target_unit", "to", "from")
	case !to.given():
		table.get("do").fail("needs to = [x, y] or target_unit = a unit's id")
	case from.given():
		order.Near = new(r.ground.readPlace(from))
	}
	if unit, ok := target.whole(0, MaxUnits-1); ok && r.counted() {
		order.TargetUnit = UnitID(unit)
		if err := r.scenario.checkIDs(UnitRange{order.TargetUnit, order.TargetUnit}, r.firstIDs); err != nil {
			target.fail("%v", err)
		}
	}
	if !found || r.log.total > 0 {
		return
	}
	if r.scenario.Magic == nil {
		table.get("do").fail("%v", errNoSkills)
	} else if order.Group == 0 {
		army := &r.scenario.Armies[order.Army]
		sets := r.skillsThatMayCome(&r.scenario.Types[army.Type])
		if len(sets) == 0 || order.Skill != "" && !slices.Contains(sets, book.entries[fold(order.Skill)].index) {
			table.get("army").fail("its type, %s, does not have the skill", r.scenario.Types[army.Type].Name)
		}
	}
}

var errNoSkills = errors.New("no army has a skill to cast")

func (s *Scenario) checkCast(order Order) error {
	if s.Magic == nil {
		return errNoSkills
	}
	if order.Queued {
		return errors.New("an order to cast cannot be queued")
	}
	if err := s.checkObeyer(order); err != nil {
		return err
	}
	if order.Skill != "" {
		if _, err := s.Magic.SetNamed(order.Skill); err != nil {
			return err
		}
	}
	if order.Action == CastOn {
		if err := s.checkIDs(UnitRange{order.TargetUnit, order.TargetUnit}, s.firstIDs()); err != nil {
			return fmt.Errorf("order's target unit %d: %w", order.TargetUnit, err)
		}
		return nil
	}
	places := Order{To: order.To}
	if order.Near != nil {
		places.Via = []navmesh.Point{*order.Near}
	}
	return s.checkJourney(places)
}
