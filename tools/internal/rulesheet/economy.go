package rulesheet

import (
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// origin is how a nation comes by a type. Neither list is nil.
type origin struct {
	trainedAt  []string // the buildings that train or build it
	unlockedBy []string // technologies, of which it needs one
}

func originOf(s *scenario.Scenario, unit string) origin {
	o := origin{[]string{}, []string{}}
	has := func(names []string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, unit) })
	}
	for _, name := range s.UnitNames() {
		// A type that is at fault without some technology has no fields, and so trains nothing.
		rules, _ := s.Rules(name)
		if slices.ContainsFunc(rules.Fields, func(f scenario.Field) bool { return f.Name == "trains" && has(f.Value.Names) }) {
			o.trainedAt = append(o.trainedAt, name)
		}
	}
	for _, study := range studiesOf(s) {
		if has(study.Unlocks) {
			o.unlockedBy = append(o.unlockedBy, study.Name)
		}
	}
	return o
}

func (o origin) text() string {
	var rows [][]string
	if len(o.trainedAt) > 0 {
		rows = append(rows, []string{"Comes from", listed(o.trainedAt)})
	}
	if len(o.unlockedBy) > 0 {
		rows = append(rows, []string{"Unlocked by", strings.Join(o.unlockedBy, " or ")})
	}
	if rows == nil {
		return ""
	}
	return console.Table(2, rows) + "\n"
}

func studiesOf(s *scenario.Scenario) []scenario.Study {
	if s.Economy == nil {
		return nil
	}
	return s.Economy.Studies
}

func wholes(a scenario.Amount) float64 { return float64(a) / float64(scenario.Whole) }

func seconds(t scenario.Tick) float64 { return float64(t) / scenario.TicksPerSecond }

// resource has the keys of a [resource.NAME].
type resource struct {
	Name  string  `json:"name"`
	Start float64 `json:"start"`
	Tax   float64 `json:"tax"`
	Load  int     `json:"load"`
	Time  float64 `json:"time"`
	Mine  string  `json:"mine,omitzero"`
	Store string  `json:"store,omitzero"`
}

func resourcesOf(s *scenario.Scenario) []resource {
	all := []resource{}
	for _, r := range standing.Resources(s) {
		all = append(all, resource{r.Name, wholes(r.Start), wholes(r.Tax), r.Load, seconds(r.Time), r.Mine, r.Store})
	}
	return all
}

func resourceTable(all []resource) string {
	if len(all) == 0 {
		return ""
	}
	rows := [][]string{{"Resource", "Start", "Tax", "Load", "Seconds", "Mine", "Store"}}
	for _, r := range all {
		row := []string{r.Name, numberText(r.Start), numberText(r.Tax)}
		if r.Load > 0 {
			row = append(row, console.Count(r.Load), numberText(r.Time), r.Mine, r.Store)
		}
		rows = append(rows, row)
	}
	return "\n" + console.Table(len(rows[0]), rows)
}

// study is a technology that can be researched, or that unlocks a type.
type study struct {
	Name     string             `json:"name"`
	At       string             `json:"at,omitzero"`
	Cost     map[string]float64 `json:"cost"`
	Time     float64            `json:"time,omitzero"`
	Requires []string           `json:"requires"`
	Unlocks  []string           `json:"unlocks"`

	price []string // the cost in words, in the order of the resources
}

func researchOf(s *scenario.Scenario) []study {
	all := []study{}
	for _, given := range studiesOf(s) {
		one := study{Name: given.Name, At: given.At, Cost: map[string]float64{}, Requires: []string{}, Unlocks: append([]string{}, given.Unlocks...)}
		if given.At != "" {
			one.Time = seconds(given.Time)
		} else if len(given.Unlocks) == 0 {
			continue
		}
		for i, r := range s.Economy.Resources {
			if amount := wholes(given.Cost[i]); amount > 0 {
				one.Cost[r.Name], one.price = amount, append(one.price, numberText(amount)+" "+r.Name)
			}
		}
		for _, required := range given.Requires {
			one.Requires = append(one.Requires, s.Economy.Studies[required].Name)
		}
		all = append(all, one)
	}
	return all
}

func researchTable(all []study) string {
	if len(all) == 0 {
		return ""
	}
	rows := [][]string{{"Research", "At", "Seconds", "Cost", "Requires", "Unlocks"}}
	for _, s := range all {
		at, time := s.At, numberText(s.Time)
		if at == "" {
			at, time = "nowhere", ""
		}
		rows = append(rows, []string{s.Name, at, time, strings.Join(s.price, ", "), strings.Join(s.Requires, ", "), strings.Join(s.Unlocks, ", ")})
	}
	return "\n" + console.Table(len(rows[0]), rows)
}
