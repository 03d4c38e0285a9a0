package scenario

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

var errBuildingGrouped = errors.New("a group cannot have buildings in it")

// CheckOrder tells why an order cannot be given in this scenario, or returns nil.
// It ignores the fields that the order's action does not use, but for the lists and names of one that is Signed.
func (s *Scenario) CheckOrder(order Order) error {
	if order.Signed {
		return s.checkSigned(order)
	}
	return s.checkSense(order)
}

// checkSense checks an order whoever gives it.
func (s *Scenario) checkSense(order Order) error {
	if order.Tick > MaxTicks {
		return fmt.Errorf("order's tick %d is past the last, %d", order.Tick, MaxTicks)
	}
	if order.Action.IsDiplomatic() {
		return s.checkDiplomatic(order)
	}
	if order.Action == Cancel && order.Job < 0 {
		return fmt.Errorf("order's job %d: places in a queue count from 1", order.Job)
	}
	if order.Action.IsEconomic() {
		return s.checkEconomic(order)
	}
	if order.Action.IsCast() {
		return s.checkCast(order)
	}
	if order.Action.IsCommand() {
		return s.checkCommand(order)
	}
	switch order.Action {
	case Enrol:
		return errors.Join(checkGroup(order.Group), s.checkEnrolled(order.Units))
	case Merge:
		return errors.Join(checkGroup(order.Group), checkMerged(order))
	case Dissolve:
		return checkGroup(order.Group)
	case Block, Clear:
		return s.checkObstacle(order)
	case SwitchOn, SwitchOff:
		return s.checkSwitch(order)
	case Appoint, Dismiss:
		return s.checkPlayable(order.Nation)
	}
	return fmt.Errorf("order's action %d is unknown", order.Action)
}

// checkCommand checks an order that tells an army or a group where to go or whom to fight.
func (s *Scenario) checkCommand(order Order) error {
	if err := s.checkObeyer(order); err != nil {
		return err
	}
	if err := s.checkBuildingOrder(order); err != nil {
		return fmt.Errorf("order's army %d: %w", order.Army, err)
	}
	if err := order.Formation.check(); err != nil {
		return fmt.Errorf("order's formation: %w", err)
	}
	switch order.Action {
	case Move, AttackPlace, Withdraw:
		return s.checkJourney(order)
	case Follow, AttackArmy:
		if err := s.checkTargetArmy(order); err != nil {
			return fmt.Errorf("order's target army %d: %w", order.TargetArmy, err)
		}
	case AttackUnit:
		if err := s.checkTargetUnit(order); err != nil {
			return fmt.Errorf("order's target unit %d: %w", order.TargetUnit, err)
		}
	}
	return nil
}

// checkObeyer checks the group that an order is given to, or else its army.
func (s *Scenario) checkObeyer(order Order) error {
	if order.Group != 0 {
		return checkGroup(order.Group)
	}
	if err := s.checkArmy(order.Army); err != nil {
		return fmt.Errorf("order's army %d: %w", order.Army, err)
	}
	return nil
}

func (s *Scenario) checkNation(role string, id NationID) error {
	if id < 0 || int(id) >= len(s.Nations) {
		return fmt.Errorf("order's %s %d: no such nation; ids count from 0, and the scenario has %d", role, id, len(s.Nations))
	}
	return nil
}

func (s *Scenario) checkSwitch(order Order) error {
	if err := s.checkNation("nation", order.Nation); err != nil {
		return err
	}
	_, err := s.rulebook().technologies.named(order.Technology)
	return err
}

func (s *Scenario) checkJourney(order Order) error {
	if len(order.Via) > maxWaypoints {
		return fmt.Errorf("order has %d waypoints, and may have at most %d", len(order.Via), maxWaypoints)
	}
	g := ground{Layout: s.Map}
	for _, p := range slices.Concat(order.Via, []navmesh.Point{order.To}) {
		if _, onMap := g.point(milli(p.X), milli(p.Y)); !onMap {
			return fmt.Errorf("order's place [%v, %v] %s", p.X, p.Y, g.offMap())
		}
	}
	return nil
}

func (s *Scenario) checkArmy(id ArmyID) error {
	if id < 0 || int(id) >= len(s.Armies) {
		return fmt.Errorf("no such army; ids count from 0, and the scenario has %d", len(s.Armies))
	}
	return nil
}

func (s *Scenario) checkTargetArmy(order Order) error {
	if order.Group == 0 && order.TargetArmy == order.Army {
		return errors.New("an army cannot be its own target")
	}
	return s.checkArmy(order.TargetArmy)
}

func (s *Scenario) checkTargetUnit(order Order) error {
	firstIDs := s.firstIDs()
	if err := s.checkIDs(UnitRange{order.TargetUnit, order.TargetUnit}, firstIDs); err != nil {
		return err
	}
	if order.Group == 0 && armyOf(firstIDs, order.TargetUnit) == order.Army {
		return errors.New("an army cannot attack one of its own units")
	}
	return nil
}

func checkGroup(id GroupID) error {
	if id < 1 || id > MaxGroups {
		return fmt.Errorf("order's group %d: no such group; ids run from 1 to %d", id, MaxGroups)
	}
	return nil
}

func (s *Scenario) checkEnrolled(units []UnitRange) error {
	if len(units) == 0 {
		return errors.New("order has no units to put in its group")
	}
	firstIDs, kind := s.firstIDs(), noArmy
	for i, ids := range units {
		err := s.checkIDs(ids, firstIDs)
		if err == nil && i > 0 && ids.First <= units[i-1].Last {
			err = errors.New("ranges must be sorted, and not overlap")
		}
		for army := range s.armiesIn(ids, firstIDs) {
			if err != nil {
				break
			}
			if kind, err = s.mix(kind, army); s.Armies[army].Site != nil {
				err = errBuildingGrouped
			}
		}
		if err != nil {
			return fmt.Errorf("order's units %d to %d: %w", ids.First, ids.Last, err)
		}
	}
	return nil
}

func checkMerged(order Order) error {
	if len(order.Merged) == 0 {
		return errors.New("order has no groups to merge")
	}
	seen := map[GroupID]bool{order.Group: true}
	for _, id := range order.Merged {
		if err := checkGroup(id); err != nil {
			return err
		}
		if seen[id] {
			return fmt.Errorf("order names group %d twice", id)
		}
		seen[id] = true
	}
	return nil
}
