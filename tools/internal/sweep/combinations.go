package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

const mostFaults = 20

// makeDesign makes the design, and checks each of its combinations.
func (s *Sweep) makeDesign() error {
	packed, err := s.base.Pack()
	if err != nil {
		return err
	}
	stored, err := scenario.Unpack(s.plan.Scenario, packed)
	if err != nil {
		return err
	}
	s.design = &design{
		Version: designVersion, Scenario: s.base.Name, Pack: digestOf(packed), Revision: sim.Revision,
		Shaders: s.plan.Device.Shaders.Digest(), Factors: append([]Factor{}, s.plan.Factors...),
	}
	d := s.design
	if !slices.Contains(d.keys(), ticksKey) {
		d.Ticks = cmp.Or(s.plan.Ticks, new(s.base.Ticks))
	}
	if s.held != nil { // whose order of keys the journal has
		keys := s.held.keys()
		slices.SortStableFunc(d.Factors, func(a, b Factor) int { return slices.Index(keys, a.Key) - slices.Index(keys, b.Key) })
	}
	return s.try(cross(d.Factors), "checking", func(values []string, variant *scenario.Scenario) error {
		if err := sim.Check(variant); err != nil {
			return err
		}
		c := combination{Values: values, Nations: []nation{}, Species: speciesOf(variant)}
		for _, n := range standing.Nations(variant) {
			c.Nations = append(c.Nations, nation{n.Name, n.Color})
		}
		if _, lacking := stored.With(d.changes(values)...); lacking != nil {
			packed, err := variant.Pack()
			if err != nil {
				return err
			}
			c.Pack = digestOf(packed)
		}
		d.Combinations = append(d.Combinations, c)
		(*warnings)(&s.Warnings).add(variant.Warnings...)
		return nil
	})
}

// fit opens each combination that is new to the folder, so that none is found too large for the device hours later.
func (s *Sweep) fit(ctx context.Context, here *runner) error {
	fresh := cross(s.design.Factors)
	if s.held != nil {
		known := s.held.numbers()
		fresh = slices.DeleteFunc(fresh, func(values []string) bool { _, old := known[identity(values)]; return old })
	}
	return s.try(fresh, "fitting", func(_ []string, variant *scenario.Scenario) error {
		if ctx.Err() != nil {
			return errors.New("interrupted before the first run")
		}
		world, err := here.open(variant)
		if err == nil {
			world.Close()
		}
		return err
	})
}

// try reads the scenario with each choice of values, and tests it. It gathers the faults of all, each once.
func (s *Sweep) try(choices [][]string, doing string, test func([]string, *scenario.Scenario) error) error {
	progress := console.NewProgress(len(choices))
	defer progress.Clear()
	var found, told scenario.Faults
	for i := 0; i < len(choices) && len(found) < mostFaults; i++ {
		progress.Show(i, func() string { return doing + " the combinations" })
		variant, err := s.base.With(s.design.changes(choices[i])...)
		read := err == nil // or else the faults name the values already
		if read {
			err = test(choices[i], variant)
		}
		faults, faulty := errors.AsType[scenario.Faults](err)
		if err != nil && !faulty {
			return err
		}
		for _, fault := range faults {
			if slices.Contains(found, fault) {
				continue
			}
			if found = append(found, fault); read && len(choices[i]) > 0 {
				fault.Cause += fmt.Sprintf(" (with %s)", s.design.title(choices[i]))
			}
			told = append(told, fault)
		}
	}
	if told != nil {
		return told
	}
	return nil
}
