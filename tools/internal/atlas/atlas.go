// Package atlas reads a province map for the command line, and writes its meshes and its picture.
package atlas

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/picture"
)

// Plan is what to read. Table, Obj and Shot name files, or are empty.
type Plan struct {
	Source, Table string // the first is a picture, or a scenario that has provinces
	Wraps         bool
	Obj, Shot     string
	Size          image.Point // the most that the shot measures
}

// Survey carries out a plan, and commits its outputs.
func Survey(plan Plan, outputs *outfile.Set) (Report, error) {
	a, colors, err := plan.load()
	if err != nil {
		return Report{}, err
	}
	outputs.Inputs = a.Files
	var obj, shot *outfile.File
	// Both are opened first, since nothing that is written to a pipe can be taken back.
	if plan.Obj != "" {
		obj, err = outputs.Create("--obj", plan.Obj)
	}
	if err == nil && plan.Shot != "" {
		shot, err = outputs.Create("--shot", plan.Shot)
	}
	if err != nil {
		return Report{}, err
	}
	mesh, lines := a.Map.Mesh(), a.Map.Lines()
	report := newReport(a, mesh)
	if obj != nil {
		err = writeObj(obj, a, mesh, lines)
	}
	if err == nil && shot != nil {
		drawn := draw(a, colors, plan.Size)
		report.Shot, err = picture.Describe(plan.Shot, drawn.Rect.Size()), png.Encode(shot, drawn)
	}
	if err != nil {
		return Report{}, err
	}
	return report, outputs.Commit()
}

func (p Plan) namesScenario() bool {
	_, err := os.Stat(p.Source)
	builtin := func(b scenario.Builtin) bool { return strings.EqualFold(b.Name, p.Source) }
	return strings.EqualFold(filepath.Ext(p.Source), ".toml") || err != nil && slices.ContainsFunc(scenario.Builtins(), builtin)
}

// load also returns the colours of a scenario's nations.
func (p Plan) load() (a *scenario.Atlas, colors []scenario.Color, err error) {
	if !p.namesScenario() {
		a, err = scenario.LoadAtlas(p.Source, p.Table, p.Wraps)
		return a, nil, err
	}
	if p.Table != "" || p.Wraps {
		return nil, nil, misuse.Error{Cause: errors.New("--table and --wrap go with an image; a scenario has its own, in [provinces]")}
	}
	s, err := scenario.Load(p.Source)
	if err != nil {
		return nil, nil, err
	}
	if s.Provinces == nil {
		return nil, nil, scenario.Faults{{Source: scenario.Source{File: p.Source}, Cause: "has no [provinces] table"}}
	}
	a = &scenario.Atlas{Provinces: s.Provinces, Files: s.Files, Warnings: s.Warnings}
	for _, nation := range s.Nations {
		a.Nations, colors = append(a.Nations, nation.Name), append(colors, nation.Color)
	}
	for i := 0; s.Economy != nil && i < len(s.Economy.Resources); i++ {
		a.Resources = append(a.Resources, s.Economy.Resources[i].Name)
	}
	return a, colors, nil
}
