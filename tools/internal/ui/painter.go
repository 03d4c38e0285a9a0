package ui

import (
	"image"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/twin"
)

// Painter draws an interface in one batch, and one more after each Custom.
type Painter struct {
	set     *gpu.Set
	patches *gpu.Buffer
	program *gpu.Program
	atlas   []*gpu.Texture
	version int
}

// NewPainter returns one that must be closed.
func NewPainter(d *gpu.Device) (*Painter, error) {
	set := d.NewSet(nil)
	p := &Painter{set: set, patches: set.Buffer("patches", 1024*twin.SizeOfPatch), version: -1}
	if p.program = set.Program(nil, gpu.Shader(shaders.Lookup("interface.vert")), gpu.Shader(shaders.Lookup("interface.frag"))); set.Err() != nil {
		set.Close()
	}
	return p, set.Err()
}

// Paint draws a context's last pass over a target of that size.
func (p *Painter) Paint(u *Context, target *gpu.Target, size image.Point) error {
	if err := p.upload(u); err != nil {
		return err
	}
	params := twin.InterfaceParams{Size: [2]float32{float32(size.X), float32(size.Y)}}
	upTo := func(end int) {
		if count := end - int(params.First); count > 0 {
			target.Draw(gpu.Draw{Program: p.program, Params: gpu.BytesOf(&params), Style: gpu.Overlay, Textures: p.atlas, Vertices: 6 * count})
		}
		params.First = uint32(end)
	}
	for _, b := range u.drawing.breaks {
		upTo(b.after)
		b.draw(target)
	}
	upTo(len(u.drawing.patches))
	return p.set.Device.Err()
}

func (p *Painter) upload(u *Context) error {
	data := gpu.Bytes(u.drawing.patches)
	if len(data) > p.patches.Size() {
		if err := p.patches.Grow(2 * len(data)); err != nil {
			return err
		}
	}
	if p.patches.Write(0, data); u.atlas.picture == nil {
		u.atlas.reset(firstSide)
	}
	if p.version == u.atlas.version {
		return nil
	}
	texture, err := p.set.Device.NewTexture("interface", gpu.Sampling{}, u.atlas.picture)
	if err == nil {
		p.dropAtlas()
		p.atlas, p.version = []*gpu.Texture{texture}, u.atlas.version
	}
	return err
}

func (p *Painter) dropAtlas() {
	for _, texture := range p.atlas {
		texture.Close()
	}
}

// Close frees it.
func (p *Painter) Close() {
	p.dropAtlas()
	p.set.Close()
}
