// Package inspect answers questions about scenarios without running them.
package inspect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/picture"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// Checked is the verdict on some scenarios.
type Checked struct {
	Files []Verdict        `json:"files"`
	Shot  *picture.Written `json:"shot,omitzero"`
	// Faults are those of all the files together.
	Faults scenario.Faults `json:"-"`
}

// Verdict is what was found in one scenario. The counts are 0 if it could not be read.
type Verdict struct {
	File      string   `json:"file"`
	Valid     bool     `json:"valid"`
	Nations   int      `json:"nations"`
	Armies    int      `json:"armies"`
	Units     int      `json:"units"`
	Buildings int      `json:"buildings"`
	Leaders   int      `json:"leaders"` // nations that a computer leads
	Wizards   int      `json:"wizards"` // which are among neither the nations nor the units
	Deposits  int      `json:"deposits"`
	Trees     int      `json:"trees"`
	Animals   int      `json:"animals"`
	Species   int      `json:"species"`
	Plants    int      `json:"plants"` // their kinds
	Skills    int      `json:"skills"` // with their variants
	Zones     int      `json:"zones"`
	Waiting   int      `json:"waiting"` // orders, armies and obstacles that wait on a condition
	Victories int      `json:"victories"`
	Kind      string   `json:"kind"` // scenario, save or replay
	Stored    *Stored  `json:"stored,omitzero"`
	Faults    []Fault  `json:"faults"`
	Warnings  []string `json:"warnings"`

	origin *battle.Origin // of a lone file, to draw
}

// Stored is what a save or a replay covers.
type Stored struct {
	Scenario  string        `json:"scenario"`
	FirstTick scenario.Tick `json:"first_tick"`
	LastTick  scenario.Tick `json:"last_tick"`
	Revision  int           `json:"revision"`
	Cut       bool          `json:"cut"`
}

// Check reads each scenario, save or replay with its models, and places its armies: on the chosen device, if one is named.
func Check(files []string, choice device.Choice) (Checked, error) {
	place := (*battle.Origin).Check
	if choice.Backend != "" || choice.Index != nil {
		d, err := device.Open(choice)
		if err != nil {
			return Checked{}, err
		}
		defer d.Close()
		place = func(o *battle.Origin) error {
			course, err := o.Open(d, nil)
			if err == nil {
				course.Close()
			}
			return err
		}
	}
	var checked Checked
	for _, file := range files {
		verdict, faults, err := judge(file, place)
		if err != nil {
			return Checked{}, fmt.Errorf("%s: %w", file, err)
		}
		if len(files) > 1 {
			verdict.origin = nil // each may hold a large map
		}
		checked.Files = append(checked.Files, verdict)
		checked.Faults = append(checked.Faults, faults...)
	}
	return checked, nil
}

// judge fails only for what is no fault of the file's.
func judge(file string, place func(*battle.Origin) error) (verdict Verdict, faults scenario.Faults, err error) {
	setup := battle.Setup{Scenario: file}.Recognised()
	verdict = Verdict{File: file, Kind: setup.Kind(), Warnings: []string{}}
	origin, err := setup.Read()
	findings := []error{err}
	if err == nil {
		defer origin.Close()
		s := origin.Scenario
		verdict.count(s)
		warnings, err := render.CheckModels(s)
		verdict.origin, verdict.Stored = origin, storedOf(origin)
		verdict.Warnings = append(verdict.Warnings, slices.Concat(origin.Warnings, s.Warnings, warnings)...)
		if findings = []error{place(origin), err}; origin.Replay != nil {
			findings = append(findings, origin.Replay.Check())
		}
	}
	for _, err := range findings {
		found, bad := errors.AsType[scenario.Faults](err)
		if err != nil && !bad {
			return Verdict{}, nil, err
		}
		faults = append(faults, found...)
	}
	verdict.Valid, verdict.Faults = len(faults) == 0, FaultsOf(faults)
	return verdict, faults, nil
}

// storedOf returns nil for a scenario.
func storedOf(o *battle.Origin) *Stored {
	switch r := o.Replay; {
	case r != nil:
		return &Stored{o.Scenario.Name, r.First, r.Last, r.Revision, r.Cut}
	case o.Save != nil:
		return &Stored{o.Scenario.Name, o.First, o.First, o.Save.Revision, false}
	}
	return nil
}

// covers is empty for a scenario.
func (v *Verdict) covers() string {
	s := v.Stored
	if s == nil {
		return ""
	}
	ticks := "at tick " + console.Count(int(s.FirstTick))
	if s.LastTick > s.FirstTick {
		ticks = fmt.Sprintf("from tick %s to %s", console.Count(int(s.FirstTick)), console.Count(int(s.LastTick)))
	}
	return fmt.Sprintf("a %s of %s %s, whose scenario has ", v.Kind, console.Plain(s.Scenario), ticks)
}

func (v *Verdict) count(s *scenario.Scenario) {
	v.Nations, v.Zones, v.Victories = len(standing.Nations(s)), len(s.Script.Zones), len(s.Script.Victories)
	v.Wizards = len(s.Nations) - v.Nations
	for _, nation := range s.Nations {
		if nation.Led {
			v.Leaders++
		}
	}
	for _, army := range s.Armies {
		if army.Site != nil {
			v.Buildings += army.Count
		} else if !army.Levy && !s.Nations[army.Nation].Lone {
			v.Armies, v.Units = v.Armies+1, v.Units+army.Count
		}
	}
	if s.Economy != nil {
		for _, lode := range s.Economy.Lodes {
			if lode.Tree {
				v.Trees++
			}
		}
		v.Deposits = len(s.Economy.Lodes) - v.Trees
	}
	if s.Wildlife != nil {
		v.Species, v.Plants = len(s.Wildlife.Species), len(s.Wildlife.Plants)
		for _, species := range s.Wildlife.Species {
			v.Animals += species.Count
		}
	}
	for _, name := range s.SkillNames() {
		v.Skills += len(s.SkillsNamed(name))
	}
	for _, cue := range s.Script.Cues {
		if cue.When != nil {
			v.Waiting++
		}
	}
}

func (v *Verdict) sides() string {
	nations := console.Counted(v.Nations, "nation", "nations")
	if v.Nations == 0 && v.Species+v.Plants > 0 {
		return "no nations"
	}
	if v.Armies == 0 && v.Buildings > 0 {
		return nations
	}
	return fmt.Sprintf("%s in %s of %s", console.Counted(v.Units, "unit", "units"), console.Counted(v.Armies, "army", "armies"), nations)
}

// extras names what only some scenarios have.
func (v *Verdict) extras() (text string) {
	add := func(count int, one, many string) {
		if count > 0 {
			text += ", " + console.Counted(count, one, many)
		}
	}
	add(v.Buildings, "building", "buildings")
	add(v.Leaders, "computer leader", "computer leaders")
	add(v.Wizards, "lone wizard", "lone wizards")
	add(v.Deposits, "deposit", "deposits")
	add(v.Trees, "tree", "trees")
	add(v.Animals, "animal", "animals")
	add(v.Species, "species", "species")
	add(v.Plants, "kind of plant", "kinds of plant")
	add(v.Skills, "skill", "skills")
	add(v.Zones, "zone", "zones")
	add(v.Waiting, "order or army that waits", "orders or armies that wait")
	add(v.Victories, "way to win", "ways to win")
	return text
}

// Text implements console.Document. It names the valid files; faults go to standard error.
func (c Checked) Text() string {
	var text strings.Builder
	for _, v := range c.Files {
		if v.Valid {
			fmt.Fprintf(&text, "%s: valid: %s%s%s\n", console.Plain(v.File), v.covers(), v.sides(), v.extras())
		}
	}
	if c.Shot != nil {
		fmt.Fprintf(&text, "Picture: %s\n", console.Plain(c.Shot.String()))
	}
	return text.String()
}
