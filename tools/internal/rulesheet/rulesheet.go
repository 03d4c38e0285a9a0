// Package rulesheet prints a scenario's rules: a type's fields, and which layer made each.
package rulesheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Question is what to print. An empty Scenario has only the built-in types.
type Question struct {
	Scenario, Unit, Nation string
	With                   []string
	Level                  *float64 // nil for the one that the type starts at
	Explain                bool
}

// Answer returns a type's sheet or, with no Unit, the names that there are.
func Answer(q Question) (console.Document, error) {
	s := &scenario.Scenario{}
	if q.Scenario != "" {
		var err error
		if s, err = scenario.Load(q.Scenario); err != nil {
			return nil, err
		}
	}
	console.Warn(s.Warnings...)
	if q.Unit == "" {
		return index{s.UnitNames(), append([]string{}, s.TechnologyNames()...), s.TriggerNames(), resourcesOf(s), researchOf(s), skillsOf(s)}, nil
	}
	owned, err := technologiesOf(s, q.Nation)
	if err != nil {
		return nil, err
	}
	technologies := slices.Concat(owned, q.With)
	rules, err := s.Rules(q.Unit, technologies...)
	if err != nil {
		return nil, misuse.Error{Cause: err}
	}
	if q.Level != nil {
		rules, err = atLevel(s, rules, technologies, *q.Level)
	}
	return sheet{rules, originOf(s, rules.Unit), skillsIn(s, rules), q.Explain}, err
}

// atLevel promotes a type until it has a level, since a technology may make a promotion more or less than one.
func atLevel(s *scenario.Scenario, rules scenario.Rules, technologies []string, level float64) (scenario.Rules, error) {
	var levels []string
	for gained, most := 0, int(numberOf(rules, "promotions")); gained <= most; gained++ {
		promoted, err := s.RulesAfter(gained, rules.Unit, technologies...)
		if err != nil {
			return rules, misuse.Error{Cause: err}
		}
		reached := numberOf(promoted, "level")
		if reached == level {
			return promoted, nil
		}
		levels = append(levels, numberText(reached))
	}
	return rules, misuse.Flag("--level", numberText(level), fmt.Errorf("%s never has it; its levels are %s", rules.Unit, listed(slices.Compact(levels))))
}

// numberOf returns a field that every type has.
func numberOf(rules scenario.Rules, name string) float64 {
	return rules.Fields[slices.IndexFunc(rules.Fields, func(f scenario.Field) bool { return f.Name == name })].Value.Number
}

func technologiesOf(s *scenario.Scenario, nation string) ([]string, error) {
	var names []string
	for _, n := range s.Nations {
		if names = append(names, n.Name); strings.EqualFold(n.Name, strings.TrimSpace(nation)) {
			return n.Technologies, nil
		}
	}
	switch {
	case nation == "":
		return nil, nil
	case names == nil:
		return nil, misuse.Flag("--nation", nation, errors.New("needs a scenario that has nations"))
	}
	return nil, misuse.Flag("--nation", nation, errors.New("unknown nation; "+misuse.Hint(nation, names)))
}

// index is the names that can be asked about.
type index struct {
	Units        []string   `json:"units"`
	Technologies []string   `json:"technologies"`
	Triggers     []string   `json:"triggers"`
	Resources    []resource `json:"resources"`
	Research     []study    `json:"research"`
	Skills       []skillSet `json:"skills"`
}

func (i index) Text() string {
	return console.Table(2, [][]string{{"Units", listed(i.Units)}, {"Technologies", listed(i.Technologies)}, {"Triggers", listed(i.Triggers)}}) +
		resourceTable(i.Resources) + researchTable(i.Research) + skillTable(i.Skills)
}

func listed(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}

// sheet is one type's fields and triggers.
type sheet struct {
	scenario.Rules
	origin    origin
	skills    []skillSet
	explained bool
}

func (s sheet) Text() string {
	title := s.Unit
	if len(s.Technologies) > 0 {
		title += ", with " + listed(s.Technologies)
	}
	text := console.Plain(title) + "\n\n" + s.origin.text() + s.tableOf("Field", s.Fields)
	for _, trigger := range s.Triggers {
		text += "\n" + s.tableOf("Trigger "+trigger.Name, trigger.Keys)
	}
	return text + skillTable(s.skills)
}

func (s sheet) tableOf(heading string, fields []scenario.Field) string {
	rows := [][]string{{heading, "Value"}}
	if s.explained {
		rows[0] = append(rows[0], "Effect", "Layer", "Where")
	}
	for _, field := range fields {
		if !s.explained {
			rows = append(rows, []string{field.Name, textOf(&field.Value)})
			continue
		}
		name := field.Name
		for _, step := range field.Steps {
			where := ""
			if step.Source.File != "" {
				where = fmt.Sprintf("%s:%d", step.Source.File, step.Source.Line)
			}
			rows, name = append(rows, []string{name, textOf(step.Value), step.Effect, step.Layer, where}), ""
		}
	}
	return console.Table(len(rows[0]), rows)
}

func textOf(v *scenario.FieldValue) string {
	switch {
	case v == nil:
		return "-"
	case v.Names != nil:
		return "[" + strings.Join(v.Names, ", ") + "]"
	case v.Word != "":
		return v.Word
	}
	return numberText(v.Number)
}

func numberText(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }
