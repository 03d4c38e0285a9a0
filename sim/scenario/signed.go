package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of a signed order, which bound what one can cost to carry out and to keep.
const (
	maxSignedRanges    = 1 << 19 // of a selection
	maxSignedBuildings = 1024    // ranges
	maxSignedWaypoints = 16
	maxSignedMaskSide  = 128
)

// checkSigned tells why a player may not give an order. What is known only at its tick, such as
// whose a trained unit is, is judged then.
func (s *Scenario) checkSigned(order Order) error {
	if err := s.checkPlayable(order.Nation); err != nil {
		return err
	}
	if a := order.Action; a == Block || a == Clear || a.IsSwitch() || a.IsAppointment() {
		return fmt.Errorf("no player may give an order to %s", a.Verb())
	}
	if err := checkBulk(order); err != nil {
		return err
	}
	if err := s.checkSense(order); err != nil {
		return err
	}
	return s.checkRights(order)
}

func (s *Scenario) checkPlayable(id NationID) error {
	if err := s.checkNation("nation", id); err != nil {
		return err
	}
	if s.Nations[id].Lone {
		return fmt.Errorf("order's nation %d: a wizard has no player and no leader", id)
	}
	return nil
}

// checkBulk refuses the lists and names that an action has no use for, and those that are too long.
func checkBulk(order Order) error {
	a, f := order.Action, order.Formation
	usedIf := func(used bool, most int) int {
		if used {
			return most
		}
		return 0
	}
	takes := func(key string) bool { return slices.Contains(keysOfEconomic[a], key) }
	for _, field := range []struct {
		what      string
		has, most int
	}{
		{"waypoints", len(order.Via), usedIf(a == Move || a == AttackPlace || a == Withdraw, maxSignedWaypoints)},
		{"ranges of ids", len(order.Units), usedIf(a == Enrol, maxSignedRanges) + usedIf(takes("units"), maxSignedBuildings)},
		{"groups to merge", len(order.Merged), usedIf(a == Merge, MaxGroups)},
		{"corners of an outline", len(order.Outline), 0},
		{"characters in its technology", utf8.RuneCountInString(order.Technology), usedIf(takes("technology"), maxNameLength)},
		{"characters in its unit", utf8.RuneCountInString(order.Unit), usedIf(takes("unit"), maxNameLength)},
		{"characters in its resource", utf8.RuneCountInString(order.Resource), usedIf(takes("resource"), maxNameLength)},
		{"characters in its from", utf8.RuneCountInString(order.From), usedIf(takes("from"), maxNameLength)},
		{"characters in its skill", utf8.RuneCountInString(order.Skill), usedIf(a.IsCast(), maxNameLength)},
	} {
		if field.has > field.most {
			return fmt.Errorf("order has %d %s, and a player's of its kind may have %d", field.has, field.what, field.most)
		}
	}
	switch {
	case strings.ContainsFunc(order.Technology+order.Unit+order.Resource+order.From+order.Skill, unicode.IsControl):
		return errors.New("order has a name with a tab or a line break in it")
	case f.Mask == nil:
		return nil
	case f.Shape != Masked || !a.IsCommand():
		return errors.New("order has a mask that it does not use")
	case max(f.Mask.Width, f.Mask.Height) > maxSignedMaskSide || f.Frontage != 0 || f.Ranks != 0:
		return fmt.Errorf("order's formation: a player's mask has at most %d pixels a side, and no frontage or ranks", maxSignedMaskSide)
	}
	return nil
}

// checkRights takes an order that makes sense.
func (s *Scenario) checkRights(order Order) error {
	switch a := order.Action; {
	case a == Enrol:
		return errors.Join(s.checkOwnGroup(order.Nation, order.Group), s.checkOwnUnits(order))
	case a == Merge:
		for _, id := range order.Merged {
			if err := s.checkNotTheirGroup(order.Nation, id); err != nil {
				return err
			}
		}
		return s.checkOwnGroup(order.Nation, order.Group)
	case a == Train && order.Group != 0:
		return s.checkOwnGroup(order.Nation, order.Group)
	case a.IsNational():
		return nil
	case order.Group != 0:
		return s.checkNotTheirGroup(order.Nation, order.Group)
	}
	return s.checkOwnArmy(order.Nation, order.Army)
}

func (s *Scenario) checkOwnArmy(nation NationID, id ArmyID) error {
	if army := &s.Armies[id]; army.Nation != nation {
		return fmt.Errorf("army %q belongs to %q, and not to %q", army.Name, s.Nations[army.Nation].Name, s.Nations[nation].Name)
	}
	return nil
}

func (s *Scenario) checkOwnUnits(order Order) error {
	firstIDs := s.firstIDs()
	for _, ids := range order.Units {
		for army := range s.armiesIn(ids, firstIDs) {
			if err := s.checkOwnArmy(order.Nation, army); err != nil {
				return fmt.Errorf("order's units %d to %d: %w", ids.First, ids.Last, err)
			}
		}
	}
	return nil
}

func (s *Scenario) checkOwnGroup(nation NationID, id GroupID) error {
	if own := s.GroupsOf(nation); !own.Has(id) {
		return fmt.Errorf("order's group %d: %q may form only groups %d to %d", id, s.Nations[nation].Name, own.First, own.Last)
	}
	return nil
}

// checkNotTheirGroup lets by the groups that have names, and the spare ones, which may be anybody's.
func (s *Scenario) checkNotTheirGroup(nation NationID, id GroupID) error {
	for other := range NationID(len(s.Nations)) {
		if other != nation && s.GroupsOf(other).Has(id) {
			return fmt.Errorf("order's group %d belongs to %q, and not to %q", id, s.Nations[other].Name, s.Nations[nation].Name)
		}
	}
	return nil
}
