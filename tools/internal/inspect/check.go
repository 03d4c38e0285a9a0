// Package inspect answers questions about scenarios without running them.
package inspect

import (
	"errors"
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
)

// Checked is the verdict on some scenarios.
type Checked struct {
	Files []Verdict `json:"files"`
	// Faults are those of all the files together.
	Faults scenario.Faults `json:"-"`
}

// Verdict is what was found in one scenario. The counts are 0 if it could not be read.
type Verdict struct {
	File    string  `json:"file"`
	Valid   bool    `json:"valid"`
	Nations int     `json:"nations"`
	Armies  int     `json:"armies"`
	Units   int     `json:"units"`
	Faults  []Fault `json:"faults"`
}

// Check reads each scenario and places its armies: on the device of that index, or with nil on none.
func Check(files []string, deviceIndex *int) (Checked, error) {
	place := sim.Check
	if deviceIndex != nil {
		d, err := device.Open(deviceIndex)
		if err != nil {
			return Checked{}, err
		}
		defer d.Close()
		place = func(s *scenario.Scenario) error {
			world, err := sim.Open(d, s)
			if err == nil {
				world.Close()
			}
			return err
		}
	}
	var checked Checked
	for _, file := range files {
		verdict := Verdict{File: file}
		s, err := scenario.Load(file)
		if err == nil {
			verdict.count(s)
			err = place(s)
		}
		faults, bad := errors.AsType[scenario.Faults](err)
		if err != nil && !bad {
			return Checked{}, fmt.Errorf("%s: %w", file, err)
		}
		verdict.Valid, verdict.Faults = !bad, FaultsOf(faults)
		checked.Files = append(checked.Files, verdict)
		checked.Faults = append(checked.Faults, faults...)
	}
	return checked, nil
}

func (v *Verdict) count(s *scenario.Scenario) {
	v.Nations, v.Armies = len(s.Nations), len(s.Armies)
	for _, army := range s.Armies {
		v.Units += army.Count
	}
}

// Text implements console.Document. It names the valid files; faults go to standard error.
func (c Checked) Text() string {
	var text strings.Builder
	for _, v := range c.Files {
		if v.Valid {
			fmt.Fprintf(&text, "%s: valid: %s in %s of %s\n", console.Plain(v.File), console.Counted(v.Units, "unit", "units"),
				console.Counted(v.Armies, "army", "armies"), console.Counted(v.Nations, "nation", "nations"))
		}
	}
	return text.String()
}
