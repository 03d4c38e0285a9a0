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
	for _, warning := range s.Warnings {
		console.Tell("warning: " + warning)
	}
	if q.Unit == "" {
		return index{s.UnitNames(), append([]string{}, s.TechnologyNames()...)}, nil
	}
	owned, err := technologiesOf(s, q.Nation)
	if err != nil {
		return nil, err
	}
	rules, err := s.Rules(q.Unit, slices.Concat(owned, q.With)...)
	if err != nil {
		return nil, misuse.Error{Cause: err}
	}
	return sheet{rules, q.Explain}, nil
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
	Units        []string `json:"units"`
	Technologies []string `json:"technologies"`
}

func (i index) Text() string {
	return console.Table(2, [][]string{{"Units", listed(i.Units)}, {"Technologies", listed(i.Technologies)}})
}

func listed(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}

// sheet is one type's fields.
type sheet struct {
	scenario.Rules
	explained bool
}

func (s sheet) Text() string {
	title := s.Unit
	if len(s.Technologies) > 0 {
		title += ", with " + listed(s.Technologies)
	}
	rows := [][]string{{"Field", "Value"}}
	if s.explained {
		rows[0] = append(rows[0], "Effect", "Layer", "Where")
	}
	for _, field := range s.Fields {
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
	return console.Plain(title) + "\n\n" + console.Table(len(rows[0]), rows)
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
	return strconv.FormatFloat(v.Number, 'f', -1, 64)
}
