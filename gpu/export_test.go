package gpu

// NewProgram is a program that no set owns.
func (d *Device) NewProgram(buffers Buffers, shaders ...Shader) (*Program, error) {
	return d.newProgram(buffers, nil, shaders)
}
