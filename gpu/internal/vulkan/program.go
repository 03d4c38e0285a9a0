package vulkan

// #include "api.h"
import "C"

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/spirv"
)

type program struct {
	c        C.MyriadVkProgram
	label    string
	bindings []C.VkDescriptorSetLayoutBinding
	pools    []C.VkDescriptorPool
	sets     []set
	last     serial // the batch that last used it
}

// NewProgram implements driver.Device.
func (d *Device) NewProgram(label string, shaders ...driver.Shader) (driver.Program, int, error) {
	if len(shaders) != 1 || shaders[0].Stage != driver.Compute {
		return 0, 0, errors.New("the vulkan back end cannot draw, and takes one compute shader")
	}
	module, err := moduleOf(shaders[0])
	if err != nil {
		return 0, 0, err
	}
	p := &program{label: label}
	group := module.Group
	n := needs{invocations: group[0] * group[1] * group[2], sharedBytes: module.SharedBytes}
	for _, resource := range module.Resources {
		p.declare(resource, &n)
	}
	if err := d.facts.beyond(n, group, "it"); err != nil {
		return 0, 0, err
	}
	if err := d.build(p, module.Words); err != nil {
		d.destroyProgram(p)
		return 0, 0, err
	}
	handle := driver.Program(d.newHandle())
	d.programs[handle] = p
	return handle, n.invocations, nil
}

func moduleOf(shader driver.Shader) (_ *spirv.Module, err error) {
	code := shader.SPIRV
	if code == nil {
		if code, err = spirv.Compile(shader.GLSL); err != nil {
			return nil, err
		}
	}
	return spirv.Parse(code)
}

// declare adds a binding, and counts it.
func (p *program) declare(r spirv.Resource, n *needs) {
	binding := C.VkDescriptorSetLayoutBinding{binding: C.uint32_t(r.Slot), descriptorCount: 1, stageFlags: C.VK_SHADER_STAGE_COMPUTE_BIT}
	switch r.Kind {
	case spirv.Storage:
		binding.descriptorType = C.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER
		n.storageBlocks++
	case spirv.Texels:
		binding.descriptorType = C.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER
		n.texelBuffers++
	case spirv.Uniform:
		binding.descriptorType = C.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
		n.uniformBlocks++
		if r.Slot == 0 {
			binding.descriptorType, p.c.hasParams = C.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, true
		}
	}
	p.bindings = append(p.bindings, binding)
}

func (d *Device) build(p *program, code []uint32) error {
	c := p.c
	c.label = C.CString(p.label)
	result := C.myriadVkNewProgram(d.vk, (*C.uint32_t)(&code[0]), C.size_t(len(code)), unsafe.SliceData(p.bindings), C.uint32_t(len(p.bindings)), &c)
	if p.c = c; d.Err() != nil {
		return d.err
	}
	if err := failure(result); err != nil {
		return fmt.Errorf("%s did not compile it: %w", d.facts.Name, err)
	}
	d.name(C.VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT, c.setLayout, p.label)
	d.name(C.VK_OBJECT_TYPE_PIPELINE_LAYOUT, c.layout, p.label)
	d.name(C.VK_OBJECT_TYPE_PIPELINE, c.pipeline, p.label)
	return nil
}

// FreeProgram implements driver.Device.
func (d *Device) FreeProgram(handle driver.Program) {
	p := d.programs[handle]
	delete(d.programs, handle)
	d.queue.retire(p.last, func() { d.destroyProgram(p) })
}

func (d *Device) destroyProgram(p *program) {
	for _, pool := range p.pools {
		d.destroy(C.VK_OBJECT_TYPE_DESCRIPTOR_POOL, pool)
	}
	d.destroy(C.VK_OBJECT_TYPE_PIPELINE, p.c.pipeline)
	d.destroy(C.VK_OBJECT_TYPE_PIPELINE_LAYOUT, p.c.layout)
	d.destroy(C.VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT, p.c.setLayout)
	C.free(unsafe.Pointer(p.c.label))
}

// Dispatch implements driver.Device.
func (d *Device) Dispatch(call driver.Call, columns, firstRow, rows int) {
	d.dispatch(call, columns, firstRow, rows, 0)
}

// DispatchIndirect implements driver.Device.
func (d *Device) DispatchIndirect(call driver.Call, groups driver.Buffer) {
	d.dispatch(call, 0, 0, 0, d.buffers[groups].handle)
}

func (d *Device) dispatch(call driver.Call, columns, firstRow, rows int, groups C.VkBuffer) {
	p := d.programs[call.Program]
	if len(call.Params) > paramsRange {
		d.fail(fmt.Errorf("program %s has %d bytes of parameters, and may have %d", p.label, len(call.Params), paramsRange))
	}
	commands := d.record(len(call.Params))
	if commands == nil {
		return
	}
	s := d.setFor(p, call.Bindings)
	if d.err != nil {
		return
	}
	offset := 0
	if s.takesParams {
		offset = d.stage(call.Params)
	}
	p.last, s.last = d.queue.next(), d.queue.next()
	C.myriadVkDispatch(d.vk, commands, p.c, s.handle, C.uint32_t(offset), C.uint32_t(columns), C.uint32_t(firstRow), C.uint32_t(rows), groups)
}
