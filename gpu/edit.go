package gpu

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/myriad-sim/myriad/gpu/internal/glsl"
)

// ErrEditedShader is in the error of a program that cannot be made from what UseShaders put in place of its own shaders.
var ErrEditedShader = errors.New("an edited shader cannot be used")

// edits is what a device needs to change the shaders of its programs.
type edits struct {
	lookup func(name string) Shader
	live   []*Program
}

func (e *edits) forget(p *Program) {
	e.live = slices.DeleteFunc(e.live, func(live *Program) bool { return live == p })
}

// recipe is what a program is made from.
type recipe struct {
	buffers        Buffers
	macros         []string
	given, running []Shader
}

func (r recipe) edited(lookup func(name string) Shader) recipe {
	r.running = slices.Clone(r.given)
	if lookup == nil {
		return r
	}
	for i, given := range r.given {
		if found := lookup(path.Base(given.Name)); found.Name == given.Name {
			r.running[i] = found
		}
	}
	return r
}

func sameCode(a, b []Shader) bool {
	return slices.EqualFunc(a, b, func(a, b Shader) bool { return a.GLSL == b.GLSL })
}

// UseShaders has programs run what lookup returns for the file name of each of their shaders, where
// that has the same Name. With nil they run their own. It holds for later programs, and recompiles
// the open ones: all of them or, with an error, none.
func (d *Device) UseShaders(lookup func(name string) Shader) error {
	if !d.enter() {
		return d.err
	}
	var old, fresh []*Program
	for _, p := range d.edits.live {
		r := p.recipe.edited(lookup)
		if sameCode(r.running, p.recipe.running) {
			continue
		}
		rebuilt, err := d.build(r)
		if err != nil {
			closeAll(fresh)
			return err
		}
		old, fresh = append(old, p), append(fresh, rebuilt)
	}
	if d.edits.lookup = lookup; len(old) == 0 {
		return nil
	}
	err := d.Finish() // with the old programs
	for i := range old {
		*old[i], *fresh[i] = *fresh[i], *old[i]
	}
	closeAll(fresh)
	return err
}

func closeAll(programs []*Program) {
	for _, p := range programs {
		p.Close()
	}
}

// build compiles a recipe. It refuses an edit that would fail the device at the program's first use.
func (d *Device) build(r recipe) (*Program, error) {
	p, err := d.compile(r)
	if sameCode(r.given, r.running) {
		return p, err
	}
	if err == nil {
		if err = p.canRun(); err == nil {
			return p, nil
		}
		p.Close()
	}
	return nil, fmt.Errorf("%w: %w", ErrEditedShader, err)
}

func (p *Program) canRun() error {
	if p.wantParams && !slices.ContainsFunc(p.recipe.given, hasParams) {
		return fmt.Errorf("program %s declares %s, and is given none", p.name, paramsName)
	}
	for _, u := range p.uses {
		if u.buffer.handle == 0 {
			return fmt.Errorf("program %s: buffer %q is closed", p.name, u.buffer.label)
		}
	}
	return nil
}

func hasParams(shader Shader) bool {
	return slices.ContainsFunc(glsl.Blocks(shader.GLSL), func(b glsl.Block) bool { return b.Name == paramsName })
}
