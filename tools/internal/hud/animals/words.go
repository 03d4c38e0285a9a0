package animals

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

func sexOf(a sim.Animal) string {
	if a.Female {
		return "Female"
	}
	return "Male"
}

// ageOf returns "" for one that has none.
func (p *part) ageOf(a sim.Animal) string {
	if p.species[a.Species].Ambient || a.Age < 0 {
		return ""
	}
	return fmt.Sprintf("%.1f days", a.Age)
}

func (p *part) traitsOf(a sim.Animal) string {
	if a.State == egg {
		return fmt.Sprintf("Hatches in %.1f days", -a.Age)
	}
	traits := []string{sexOf(a)}
	add := func(applies bool, trait string) {
		if applies {
			traits = append(traits, trait)
		}
	}
	add(p.ageOf(a) != "", p.ageOf(a)+" old")
	add(a.Young, "young")
	add(a.Health > 0 && a.Pregnant, "pregnant")
	add(a.Health > 0 && a.Leader, "leader")
	add(a.Health > 0 && a.Home == nil, "homeless")
	return strings.Join(traits, ", ")
}

func stateOf(a sim.Animal) ui.Line {
	line := ui.Line{Text: icons.Title(a.State)}
	switch a.State {
	case gone:
		return ui.Line{Text: "Dead and gone", Color: ui.Bad}
	case dead, "fleeing":
		line.Color = ui.Bad
	case "alert", "attacking":
		line.Color = ui.Gold
	case "asleep":
		line.Color = ui.Quiet
	}
	return line
}

// actOf gives an act as a behaviour tree names it.
func actOf(a sim.Animal) string {
	if a.Act == "" {
		return ""
	}
	return "Act: " + strings.ReplaceAll(a.Act, "_", " ")
}

// particulars are a species' hint.
func (p *part) particulars(id scenario.SpeciesID, n sim.Population) []ui.Line {
	lines := []ui.Line{{Text: p.nameOf(id) + ": " + console.Count(n.Alive) + " alive"}}
	for _, count := range []struct {
		n    int
		what string
	}{{n.Eggs, "in the egg"}, {n.Born, "born"}, {n.Killed, "killed"}, {n.Starved, "starved"}, {n.Parched, "died of thirst"}, {n.Aged, "died of age"}} {
		if count.n > 0 {
			lines = append(lines, ui.Line{Text: console.Count(count.n) + " " + count.what, Color: ui.Quiet})
		}
	}
	return lines
}
