package workshop

import (
	"errors"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/menu"
)

// The keys of a skill's table that are none of its parameters.
const (
	titleKey = "title"
	statsKey = "stats"
)

// draft is what makes a skill. Its methods return another, and leave it as it is.
type draft struct {
	source *Source
	origin
	pins []scenario.Change
}

func (d draft) roll() (scenario.Skill, error) {
	ranges, err := d.source.scenario.SkillRanges(d.name, d.pins...)
	if err != nil {
		return scenario.Skill{}, err
	}
	return ranges.Roll(d.seed), nil
}

func (d draft) pinned(key string) bool {
	return slices.ContainsFunc(d.pins, func(pin scenario.Change) bool { return pin.Key == key })
}

func (d draft) pinning(key, value string) draft {
	d = d.releasing(key)
	d.pins = append(d.pins, scenario.Change{Key: key, Value: value})
	return d
}

func (d draft) releasing(key string) draft {
	d.pins = slices.DeleteFunc(slices.Clone(d.pins), func(pin scenario.Change) bool { return pin.Key == key })
	return d
}

func (d draft) seeded(seed uint64) draft {
	d.seed = seed
	return d
}

func faultsOf(err error) scenario.Faults {
	faults, _ := errors.AsType[scenario.Faults](err)
	return faults
}

// account words a fault of a pin by the parameter's label, since the player has written no key.
func account(err error) string {
	var lines []string
	for _, fault := range faultsOf(err) {
		if fault.Key == "" || fault.File != "" {
			break
		}
		lines = append(lines, labelOf(fault.Key)+" cannot be "+fault.Value+": it "+strings.TrimPrefix(fault.Cause, "it ")+".")
	}
	if lines == nil {
		return menu.Statement(menu.Account(err))
	}
	return strings.Join(lines, "\n")
}
