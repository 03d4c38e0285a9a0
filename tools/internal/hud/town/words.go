package town

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
)

// brief gives an amount in five characters at most, rounded down.
func brief(amount scenario.Amount) string {
	whole := amount / scenario.Whole
	if whole < 100_000 {
		return fmt.Sprint(int64(whole))
	}
	unit := 0
	for whole /= 1000; whole >= 10_000; whole /= 1000 {
		unit++
	}
	return fmt.Sprintf("%d%c", int64(whole), "kMGTP"[unit])
}

func duration(ticks int) string {
	seconds := (ticks + scenario.TicksPerSecond - 1) / scenario.TicksPerSecond
	if seconds < 120 {
		return fmt.Sprint(seconds, " s")
	}
	return fmt.Sprint((seconds+30)/60, " min")
}

func percent(share float64) string { return fmt.Sprint(int(100*share), "%") }

func a(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// listOf joins names as a sentence does. Of a long list it gives the start.
func listOf(names []string, and string) string {
	const most = 9
	switch last := len(names) - 1; {
	case last < 1:
		return strings.Join(names, "")
	case last >= most:
		return fmt.Sprintf("%s %s %d more", strings.Join(names[:most-1], ", "), and, last+2-most)
	default:
		return strings.Join(names[:last], ", ") + " " + and + " " + names[last]
	}
}

// uses returns a sentence for each thing that a type is good for.
func (p *part) uses(t *scenario.UnitType) (sentences []string) {
	say := func(start string, names []string, and string) {
		if len(names) > 0 {
			sentences = append(sentences, start+" "+listOf(names, and)+".")
		}
	}
	var trained, built, stored, mined, raised []string
	for i := range p.view.offers {
		switch o := &p.view.offers[i]; {
		case !p.provides(t, o):
		case o.Action == scenario.Train:
			trained = append(trained, o.Name)
		case o.Action == scenario.Build:
			built = append(built, o.Name)
		}
	}
	for good, r := range p.economy.Resources {
		if r.Load > 0 && t.Is(r.Store) {
			stored = append(stored, r.Name)
		}
		if t.Is(r.Mine) {
			mined = append(mined, r.Name)
		}
		if amount := t.Trade.Produces[good]; amount > 0 {
			raised = append(raised, fmt.Sprint(amount, " ", r.Name))
		}
	}
	say("Trains:", trained, "and")
	say("Workers bring it", stored, "and")
	say("Lets workers dig a deposit of", mined, "or")
	say("Supports", raised, "and")
	if len(built) <= 3 {
		say("Lets you build:", built, "and")
	}
	for _, use := range []struct {
		has  bool
		text string
	}{
		{t.IsWorker(), "Gathers resources."},
		{t.Is("fence"), "Bars the way. Drag to build a line."},
		{slices.ContainsFunc(p.economy.Studies, func(s scenario.Study) bool { return t.Is(s.At) }), "Researches technologies."},
		{t.Trade.Haste > 0, "Makes all training " + percent(shareOf(t.Trade.Haste)) + " faster."},
		{t.Weapon.Range > 0, fmt.Sprintf("Shoots up to %v m.", t.Weapon.Range)},
	} {
		if use.has {
			sentences = append(sentences, use.text)
		}
	}
	return sentences
}

func statsOf(t *scenario.UnitType) string {
	text := fmt.Sprint("Health ", hud.WholePoints(t.Health))
	if t.IsBuilding() {
		return text + "."
	}
	if t.Strength > 0 {
		text += fmt.Sprint(", strength ", hud.WholePoints(t.Strength))
	}
	return fmt.Sprintf("%s, defence %d, speed %v m/s.", text, hud.WholePoints(t.Defence), t.Speed)
}

// effectsOf tells what a technology changes, and for whom.
func effectsOf(study *scenario.Study) string {
	whom := "Everything"
	if study.Applies != nil {
		whom = icons.Title(listOf(study.Applies, "and"))
	}
	changes := make([]string, len(study.Effects))
	for i, effect := range study.Effects {
		changes[i] = plainly(effect)
	}
	return whom + ": " + listOf(changes, "and") + "."
}

var (
	effectPattern = regexp.MustCompile(`^\s*([\w.]+)\s*([-+*/]?)=\s*(.*?)\s*$`)
	fieldWords    = strings.NewReplacer("carry", "load", "missile.range", "range", "_", " ", ".", " ")
)

// plainly turns "health *= 1.25" into "health +25%". What is no plain number stays as it is written.
func plainly(effect string) string {
	parts := effectPattern.FindStringSubmatch(effect)
	if parts == nil {
		return effect
	}
	field, operator := fieldWords.Replace(parts[1]), parts[2]
	number, err := strconv.ParseFloat(parts[3], 64)
	switch {
	case operator == "":
		return field + " becomes " + parts[3]
	case err != nil || operator == "/" && number == 0:
		return field + " " + strings.NewReplacer("*", "×", "/", "÷").Replace(operator) + " " + parts[3]
	case operator == "+":
		return fmt.Sprintf("%s %+g", field, number)
	case operator == "-":
		return fmt.Sprintf("%s %+g", field, -number)
	case operator == "/":
		number = 1 / number
	}
	return fmt.Sprintf("%s %+g%%", field, math.Round(1000*(number-1))/10)
}
