package scenario

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

func (s *Scenario) checkEconomic(order Order) error {
	if s.Economy == nil {
		return errors.New("this scenario has no economy; give it an [economy] table")
	}
	if key, err := s.faultOfEconomic(order); err != nil {
		return fmt.Errorf("order's %s: %w", key, err)
	}
	return nil
}

// faultOfEconomic tells why an order could never be carried out, and which key of a file is to blame.
func (s *Scenario) faultOfEconomic(order Order) (key string, err error) {
	for _, check := range []struct {
		key string
		run func(Order) error
	}{
		{"nation", s.checkPatron}, {"army", s.checkGatherers}, {"count", checkCount}, {"unit", s.checkMade}, {"size", s.checkSize},
		{"technology", s.checkStudy}, {"to", s.checkNear}, {"resource", s.checkJob}, {"from", s.checkFormerJob},
		{"building", s.checkChosenBuildings}, {"facing", func(o Order) error { return o.Formation.check() }},
	} {
		if err := check.run(order); err != nil {
			return check.key, err
		}
	}
	if order.Group != 0 && (order.Action == Train || order.Action.isChore()) {
		return "group", checkGroup(order.Group)
	}
	return "", nil
}

func (s *Scenario) checkPatron(order Order) error {
	if !order.Action.isChore() && (order.Nation < 0 || int(order.Nation) >= len(s.Nations)) {
		return fmt.Errorf("no nation has the id %d; ids count from 0, and the scenario has %d", order.Nation, len(s.Nations))
	}
	return nil
}

func (s *Scenario) checkGatherers(order Order) error {
	if !order.Action.isChore() || order.Group != 0 {
		return nil
	}
	if err := s.checkArmy(order.Army); err != nil {
		return err
	}
	if t := &s.Types[s.Armies[order.Army].Type]; !t.IsWorker() {
		return fmt.Errorf("a %s cannot gather; a type that can has a speed, and carry above 0", t.Name)
	}
	return nil
}

func checkCount(order Order) error {
	if order.Count < 0 || order.Count > MaxUnits {
		return fmt.Errorf("must be from 0 to %d", MaxUnits)
	}
	return nil
}

func (s *Scenario) checkMade(order Order) error {
	switch order.Action {
	case Train, Build:
		levy, err := s.levyOf(order.Nation, order.Unit)
		if err != nil || (s.Armies[levy].Site != nil) == (order.Action == Build) {
			return err
		}
		if order.Action == Build {
			return errors.New(`is not a building; use do = "train"`)
		}
		return errors.New(`is a building; use do = "build"`)
	case Cancel, Repair, Demolish, Rally:
		if order.Unit != "" {
			index, err := s.rulebook().types.named(order.Unit)
			if err == nil && !s.rulebook().types.types[index].isBuilding() {
				return errors.New("is not a building; name the type of those that the order is for")
			}
			return err
		}
	}
	return nil
}

// madeBy returns the type that a sound order trains.
func (s *Scenario) madeBy(order Order) *UnitType {
	levy, _ := s.levyOf(order.Nation, order.Unit)
	return &s.Types[s.Armies[levy].Type]
}

func (s *Scenario) checkSize(order Order) error {
	switch {
	case order.Action != Train || order.Size == 0 || order.Size == 1:
	case order.Size < 0 || order.Size > MaxTrainSize:
		return fmt.Errorf("must be from 1 to %d", MaxTrainSize)
	case s.madeBy(order).IsWorker():
		return errors.New("workers are trained singly, and not as formations")
	case order.Count%order.Size != 0:
		return fmt.Errorf("the count, %d, must be a whole number of formations of %d", order.Count, order.Size)
	}
	return nil
}

func (s *Scenario) checkStudy(order Order) error {
	if order.Action != Research {
		return nil
	}
	index, err := s.rulebook().technologies.named(order.Technology)
	if err == nil && s.Economy.Studies[index].At == "" {
		return errors.New(`cannot be researched, since it has no cost or time; do = "switch_on" gives it for nothing`)
	}
	return err
}

func (s *Scenario) checkNear(order Order) error {
	if g := (ground{Layout: s.Map}); order.Near != nil && s.Map.Size != (navmesh.Point{}) {
		if _, onMap := g.point(milli(order.Near.X), milli(order.Near.Y)); !onMap {
			return fmt.Errorf("[%v, %v] %s", order.Near.X, order.Near.Y, g.offMap())
		}
	}
	return nil
}

func (s *Scenario) checkJob(order Order) error {
	switch gathers := order.Action == Gather || order.Action == Assign; {
	case gathers && order.Resource == "" && order.Near == nil:
		return errors.New("needs a resource, or to = [x, y] by a deposit or a forest")
	case order.Resource == "" || !gathers && order.Action != Train:
		return nil
	case order.Action == Train && !s.madeBy(order).IsWorker():
		return fmt.Errorf("a %s cannot gather", s.madeBy(order).Name)
	case order.Action == Train && order.Group != 0:
		return errors.New("new workers go to work or join a group, not both")
	}
	return s.checkGathered(order.Resource)
}

func (s *Scenario) checkFormerJob(order Order) error {
	if order.Action != Assign || order.From == "" {
		return nil
	}
	return s.checkGathered(order.From)
}

func (s *Scenario) checkGathered(name string) error {
	index, err := s.rulebook().resources.named(name)
	if err == nil && s.Economy.Resources[index].Load == 0 {
		return errors.New("cannot be gathered, since its load is 0")
	}
	return err
}

// checkChosenBuildings can judge only the scenario's own. Any other that is not the nation's is passed over when the order is given.
func (s *Scenario) checkChosenBuildings(order Order) error {
	if order.Action == Demolish && len(order.Units) == 0 && order.Unit == "" {
		return errors.New("needs building, or unit for all of a type")
	}
	if !slices.Contains(keysOfEconomic[order.Action], "building") {
		return nil
	}
	firstIDs := s.firstIDs()
	for _, ids := range order.Units {
		if err := s.checkIDs(ids, firstIDs); err != nil {
			return err
		}
		for id := range s.armiesIn(ids, firstIDs) {
			if army := &s.Armies[id]; army.Site == nil || army.Nation != order.Nation {
				return fmt.Errorf("%q is not a building of %q", army.Name, s.Nations[order.Nation].Name)
			}
		}
	}
	return nil
}
