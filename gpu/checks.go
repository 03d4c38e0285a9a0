package gpu

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu/internal/glsl"
)

// checksName is the block in which a checked shader records a failure, as
// its program's number above the line's 16 bits.
const checksName = "failedCheck"

// checks collects the failures of shaders on a strict device.
type checks struct {
	buffer   *Buffer
	programs []checkedProgram
}

type checkedProgram struct{ name, file, written, compiled string }

func newChecks(d *Device) (*checks, error) {
	buffer, err := d.NewBuffer("failed check", 4)
	if err != nil {
		return nil, err
	}
	buffer.Fill(0)
	return &checks{buffer: buffer}, nil
}

// number returns a shader's entry. The same shader keeps its number, so the driver's cache finds it.
func (c *checks) number(shader Shader) int {
	i := slices.IndexFunc(c.programs, func(p checkedProgram) bool { return p.written == shader.GLSL && p.file == shader.Name })
	if i < 0 {
		i, c.programs = len(c.programs), append(c.programs, checkedProgram{file: shader.Name, written: shader.GLSL})
	}
	return i
}

func (c *checks) err() error {
	c.buffer.device.order(use{c.buffer, true})
	var failure uint32
	if err := c.buffer.Read(0, BytesOf(&failure)); err != nil || failure == 0 {
		return err
	}
	program := c.programs[failure>>16]
	return fmt.Errorf("%s: a zero divisor or an index out of range, in program %s",
		glsl.Origin(program.compiled, int(failure&0xffff)), program.name)
}
