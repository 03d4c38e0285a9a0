package gpu

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/glsl"
)

// Shader is the source of one stage. The result of shaders.Lookup converts to it.
type Shader struct {
	Name  string // a file name that ends in .comp, .vert or .frag
	GLSL  string
	SPIRV []byte
}

// Buffers names buffers as shaders do.
type Buffers map[string]*Buffer

// paramsName is the uniform block that each dispatch or draw fills anew.
const paramsName = "params"

// softwareMacro picks shapes of shader that change no result, so SPIR-V made without it will do.
const softwareMacro = "SOFTWARE 1"

var stages = map[string]driver.Stage{".comp": driver.Compute, ".vert": driver.Vertex, ".frag": driver.Fragment}

// Program is a compute shader, or a vertex and a fragment shader, bound to its buffers.
type Program struct {
	device     *Device
	name       string
	compute    bool
	groupSize  int
	wantParams bool
	byRows     bool // a long dispatch can be sent a row of workgroups at a time
	call       driver.Call
	bindings   []binding // one for each of call.Bindings
	uses       []use     // likewise
	allUses    []use
	recipe     recipe
}

// newProgram compiles shaders, and binds each buffer that they declare to the one of that name.
func (d *Device) newProgram(buffers Buffers, macros []string, shaders []Shader) (*Program, error) {
	if !d.enter() {
		return nil, d.err
	}
	if len(shaders) == 0 {
		return nil, errors.New("a program needs a shader")
	}
	r := recipe{buffers: maps.Clone(buffers), macros: slices.Clone(macros), given: slices.Clone(shaders)}
	p, err := d.build(r.edited(d.edits.lookup))
	if err == nil {
		d.edits.live = append(d.edits.live, p)
	}
	return p, err
}

func (d *Device) compile(r recipe) (*Program, error) {
	shaders := r.running
	file := path.Base(shaders[0].Name)
	p := &Program{device: d, name: strings.TrimSuffix(file, path.Ext(file)), recipe: r}
	sources := make([]driver.Shader, len(shaders))
	for i, shader := range shaders {
		stage, ok := stages[path.Ext(shader.Name)]
		if !ok {
			return nil, fmt.Errorf("shader %q: its name must end in .comp, .vert or .frag", shader.Name)
		}
		p.compute = stage == driver.Compute
		macros := append(d.macros(shaders[0]), r.macros...)
		sources[i] = driver.Shader{Stage: stage, GLSL: glsl.Define(shader.Name, shader.GLSL, macros...)}
		if err := p.bind(glsl.Blocks(shader.GLSL), r.buffers); err != nil {
			return nil, fmt.Errorf("shader %s: %w", shader.Name, err)
		}
		whole := len(p.bindings)
		if p.compute {
			sources[i].GLSL = p.split(sources[i].GLSL)
			// Reversing needs all the rows at once.
			p.byRows = strings.Contains(shader.GLSL, "uniform uint "+driver.FirstRow+";") && !d.options.Reverse
		}
		if len(p.bindings) == whole && (len(macros) == 0 || slices.Equal(macros, []string{softwareMacro})) {
			sources[i].SPIRV = shader.SPIRV
		}
	}
	var err error
	p.call.Program, p.groupSize, err = d.driver.NewProgram(p.name, sources...)
	if failure := (*driver.CompileError)(nil); errors.As(err, &failure) {
		err = errors.New(glsl.Translate(sources[failure.Shader].GLSL, failure.Log))
	}
	if err != nil {
		return nil, fmt.Errorf("program %s: %w", p.name, err)
	}
	if d.checks != nil {
		checked := &d.checks.programs[d.checks.number(shaders[0])]
		checked.name, checked.compiled = p.name, sources[0].GLSL
	}
	return p, nil
}

func (d *Device) macros(first Shader) []string {
	var macros []string
	if d.options.GroupSize != 0 {
		macros = append(macros, fmt.Sprint("GROUP_SIZE ", d.options.GroupSize))
	} else if d.info.Software {
		macros = append(macros, softwareMacro)
	}
	if d.options.Reverse {
		macros = append(macros, "REVERSED 1")
	}
	if d.checks != nil {
		macros = append(macros, fmt.Sprintf("CHECKED %du", d.checks.number(first)))
	}
	return macros
}

func (p *Program) bind(blocks []glsl.Block, buffers Buffers) error {
	for _, block := range blocks {
		buffer := buffers[block.Name]
		switch {
		case block.Name == paramsName:
			p.wantParams = true
			continue
		case block.Name == checksName && p.device.checks == nil:
			continue
		case block.Name == checksName:
			// Its writes are all atomic, so they need no barriers. Any would hide a missing one.
			buffer, block.Writes = p.device.checks.buffer, false
		case buffer == nil:
			return fmt.Errorf("there is no buffer named %q", block.Name)
		case buffer.device != p.device:
			return fmt.Errorf("buffer %q is on another device", block.Name)
		}
		for i, earlier := range p.uses {
			switch {
			case earlier.buffer == buffer && (earlier.writes || block.Writes):
				return fmt.Errorf("buffer %q is written, and also bound under another name", buffer.label)
			case earlier.buffer != buffer && p.call.Bindings[i].Slot == block.Slot:
				return fmt.Errorf("buffers %q and %q both have binding %d", earlier.buffer.label, buffer.label, block.Slot)
			}
		}
		p.attach(binding{block: block, parts: 1}, block.Slot, use{buffer, block.Writes})
	}
	return nil
}

func (p *Program) attach(b binding, slot int, u use) {
	p.bindings, p.uses = append(p.bindings, b), append(p.uses, u)
	p.call.Bindings = append(p.call.Bindings, driver.Binding{Slot: slot, View: b.block.View})
}

// GroupSize returns the number of invocations in a workgroup, which Device.UseShaders may change.
func (p *Program) GroupSize() int { return p.groupSize }

// prepare readies the program's call, and reports whether it may go ahead. The uses are all
// of the command's, since a barrier among them would leave the earlier ones before it.
func (p *Program) prepare(compute bool, params []byte, uses []use) bool {
	switch {
	case p.call.Program == 0:
		p.device.fail(fmt.Errorf("program %s is closed", p.name))
	case compute != p.compute:
		p.device.fail(fmt.Errorf("program %s: compute programs are dispatched, and the others drawn", p.name))
	case p.wantParams && len(params) == 0:
		p.device.fail(fmt.Errorf("program %s needs parameters", p.name))
	case p.device.enter():
		p.placeParts()
	}
	for i, u := range p.uses {
		if p.call.Bindings[i].Buffer = u.buffer.handle; u.buffer.handle == 0 {
			p.device.fail(fmt.Errorf("program %s: buffer %q is closed", p.name, u.buffer.label))
		}
	}
	if p.device.err != nil {
		return false
	}
	p.call.Params = params
	p.device.order(uses...)
	return true
}

// usesWith returns the program's uses and a read of each buffer that is not nil, until the next call.
func (p *Program) usesWith(reads ...*Buffer) []use {
	p.allUses = append(p.allUses[:0], p.uses...)
	for _, b := range reads {
		if b != nil {
			p.allUses = append(p.allUses, use{b, false})
		}
	}
	return p.allUses
}

// Close frees the program.
func (p *Program) Close() {
	if p.call.Program != 0 && p.device.enter() {
		p.device.driver.FreeProgram(p.call.Program)
		p.call.Program = 0
		p.device.edits.forget(p)
	}
}
