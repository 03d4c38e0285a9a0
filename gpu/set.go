package gpu

import (
	"image"
	"maps"
)

// Set creates buffers and the programs that use them, and frees them together. It keeps
// the first failure for Err and then creates nothing, so that a list of creations needs one check.
type Set struct {
	Device  *Device
	Buffers Buffers // those that its programs can bind
	// Macros, each "NAME VALUE", are defined in the shaders of later programs, edited or not.
	// Such a program has no use for SPIR-V, so only those that OpenGL alone runs should have any.
	Macros []string
	owned  []interface{ Close() }
	err    error
}

// NewSet returns a set whose programs can also bind the shared buffers, which it does not own.
func (d *Device) NewSet(shared Buffers) *Set {
	s := &Set{Device: d, Buffers: Buffers{}}
	maps.Copy(s.Buffers, shared)
	return s
}

// Buffer adds a buffer of that name, whose contents are undefined.
func (s *Set) Buffer(name string, size int) *Buffer {
	b := &Buffer{device: s.Device, label: name} // as if closed, so that filling it does nothing
	if s.err == nil {
		var created *Buffer
		if created, s.err = s.Device.NewBuffer(name, size); s.err == nil {
			b = created
		}
	}
	s.Buffers[name] = b
	s.owned = append(s.owned, b)
	return b
}

// Table adds a buffer that holds data, padded with zeros.
func (s *Set) Table(name string, data []byte) *Buffer {
	b := s.Buffer(name, len(data))
	if s.err == nil {
		b.Fill(0)
		b.Write(0, data)
	}
	return b
}

// Readback adds a readback.
func (s *Set) Readback(label string, size int) *Readback {
	var r *Readback
	if s.err == nil {
		if r, s.err = s.Device.NewReadback(label, size); s.err == nil {
			s.owned = append(s.owned, r)
		}
	}
	return r
}

// Texture adds a texture.
func (s *Set) Texture(label string, sampling Sampling, layers ...*image.RGBA) *Texture {
	var t *Texture
	if s.err == nil {
		if t, s.err = s.Device.NewTexture(label, sampling, layers...); s.err == nil {
			s.owned = append(s.owned, t)
		}
	}
	return t
}

// Program compiles shaders, and binds each buffer that they declare to the set's of that name. Aliases
// give some of those other names. What the shaders declare readonly decides where barriers go.
func (s *Set) Program(aliases Buffers, shaders ...Shader) *Program {
	var p *Program
	if s.err == nil {
		buffers := maps.Clone(s.Buffers)
		maps.Copy(buffers, aliases)
		if p, s.err = s.Device.newProgram(buffers, s.Macros, shaders); s.err == nil {
			s.owned = append(s.owned, p)
		}
	}
	return p
}

// Err returns the first failure to create something.
func (s *Set) Err() error { return s.err }

// Close frees all that the set created.
func (s *Set) Close() {
	for _, object := range s.owned {
		object.Close()
	}
	s.owned = nil
}
