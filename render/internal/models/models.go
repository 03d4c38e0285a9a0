// Package models finds the model of a type of unit, chooses its clips, and has it baked.
package models

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/render/internal/bake"
	"github.com/myriad-sim/myriad/render/internal/gltf"
	"github.com/myriad-sim/myriad/render/internal/models/builtin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Cast is a model, and the clip that plays each role.
type Cast struct {
	Model    *gltf.Model
	Roles    Roles
	Warnings []string
	look     scenario.Look
	building bool
}

// ForType returns a type's model, baked for a battle. An error is scenario.Faults.
func ForType(t scenario.UnitType) (m *bake.Model, warnings []string, err error) {
	cast, err := ReadType(t)
	if err != nil {
		return nil, nil, err
	}
	m, err = cast.Bake()
	return m, cast.Warnings, err
}

// Alike reports whether two types have the same baked model.
func Alike(a, b scenario.UnitType) bool {
	return a.Look.Model == b.Look.Model && a.Look.BuiltIn == b.Look.BuiltIn && a.Look.Turn == b.Look.Turn &&
		slices.Equal(a.Look.Clips, b.Look.Clips) && a.IsBuilding() == b.IsBuilding()
}

// Read is ReadType for a model that no type has.
func Read(look scenario.Look) (*Cast, error) { return ReadType(scenario.UnitType{Look: look}) }

// ReadType does all that ForType does but the baking.
func ReadType(t scenario.UnitType) (*Cast, error) {
	look := t.Look
	m, err := open(look)
	if err != nil {
		return nil, faultOf(look, fmt.Errorf("%w%s", err, look.Hint()))
	}
	var faults scenario.Faults
	named := map[scenario.Role]int{}
	for role, name := range look.Clips[:min(len(look.Clips), len(parts))] {
		if name == "" {
			continue
		}
		clip, err := findClip(m.Clips, name)
		if err != nil {
			source := look.Source
			if role < len(look.ClipSources) {
				source = look.ClipSources[role]
			}
			faults = append(faults, fault(look, source, fmt.Errorf("%s: %w", look.Model, err)))
		}
		named[scenario.Role(role)] = clip
	}
	if faults != nil {
		return nil, faults
	}
	cast := &Cast{Model: m, Roles: guess(m.Clips, named), Warnings: m.Warnings, look: look}
	cast.building = t.IsBuilding() || look.BuiltIn && guess(m.Clips, nil)[scenario.WalkRole] == gltf.Rest
	// With no clip to spare, there is nothing for the user to mend.
	if lacking := cast.Roles.lacking(cast.building); len(lacking) > 0 && len(cast.Roles.Spare(len(m.Clips))) > 0 {
		cast.Warnings = append(cast.Warnings, fmt.Sprintf("%s: no clip is named like %s; a unit type's clips can name one",
			look.Model, strings.Join(lacking, " or ")))
	}
	return cast, nil
}

// Clip finds a clip by its name or index. With neither, it gives a model's only clip, or
// gltf.Rest for a model that has none.
func (c *Cast) Clip(name string) (int, error) {
	clips := c.Model.Clips
	switch {
	case name != "":
		clip, err := findClip(clips, name)
		if err != nil {
			return 0, faultOf(c.look, err)
		}
		return clip, nil
	case len(clips) == 0:
		return gltf.Rest, nil
	case len(clips) == 1:
		return 0, nil
	}
	return 0, faultOf(c.look, fmt.Errorf("a pose needs one of its clips to be named: %s", list(clips)))
}

// Bake makes the model ready for a battle.
func (c *Cast) Bake() (*bake.Model, error) {
	recipe := bake.Recipe{Turn: c.look.Turn, Roles: true, Building: c.building}
	for _, clip := range c.Roles {
		recipe.Clips = append(recipe.Clips, bake.Source{Clip: clip})
	}
	m, err := c.baked(recipe)
	// The baker looks for the longest reach, which is not when an arrow is loosed.
	if err == nil && c.look.BuiltIn && c.Roles[scenario.AttackRole] == guess(c.Model.Clips, nil)[scenario.AttackRole] {
		m.Impact = builtin.Impact
	}
	return m, err
}

// BakeClips bakes some clips just as they are, whatever their roles.
func (c *Cast) BakeClips(clips ...int) (*bake.Model, error) {
	var recipe bake.Recipe
	for _, clip := range clips {
		recipe.Clips = append(recipe.Clips, bake.Source{Clip: clip})
	}
	return c.baked(recipe)
}

func (c *Cast) baked(recipe bake.Recipe) (*bake.Model, error) {
	m, err := bake.Cached(c.Model, recipe)
	if err != nil {
		return nil, faultOf(c.look, fmt.Errorf("%s: %w", c.look.Model, err))
	}
	return m, nil
}

func open(look scenario.Look) (*gltf.Model, error) {
	if look.Packed != nil {
		return gltf.Unpack(look.Model, look.Packed)
	}
	if !look.BuiltIn {
		return gltf.Load(look.Model)
	}
	data, ok := builtin.File(look.Model)
	if !ok {
		return nil, fmt.Errorf("%s: there is no such built-in model, only %s", look.Model, strings.Join(builtin.Names(), ", "))
	}
	return gltf.Parse(look.Model, data)
}

func faultOf(look scenario.Look, err error) error {
	return scenario.Faults{fault(look, look.Source, err)}
}

// fault places an error, which starts with the model's name. With no scenario, the model is the place.
func fault(look scenario.Look, source scenario.Source, err error) scenario.Fault {
	if source.File == "" {
		return scenario.Fault{Source: scenario.Source{File: look.Model}, Cause: strings.TrimPrefix(err.Error(), look.Model+": ")}
	}
	return scenario.Fault{Source: source, Cause: err.Error()}
}

// Named gives the look for a word on a command line: a file or, if there is none, a built-in model.
func Named(word string) (scenario.Look, error) {
	if info, err := os.Stat(word); err == nil && !info.IsDir() {
		return scenario.Look{Model: word}, nil
	}
	if name := strings.ToLower(word); slices.Contains(builtin.Names(), name) {
		return scenario.Look{Model: name, BuiltIn: true}, nil
	}
	look := scenario.Look{Model: word}
	if strings.ContainsAny(word, `./\`) {
		return look, nil
	}
	hint := ""
	if i := nearest(builtin.Names(), word); i >= 0 {
		hint = fmt.Sprintf(" (did you mean %q?)", builtin.Names()[i])
	}
	return look, faultOf(look, fmt.Errorf("is neither a file nor a built-in model%s; those are %s", hint, strings.Join(builtin.Names(), ", ")))
}
