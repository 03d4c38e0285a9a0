// Package panels lays pictures over a frame.
package panels

import (
	"image"
	"image/draw"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

type panel struct {
	picture *image.RGBA
	texture []*gpu.Texture
	drawn   bool // in this frame
}

// Painter keeps each picture on the device for as long as every frame draws it.
type Painter struct {
	device  *gpu.Device
	program *gpu.Program
	held    []panel
	params  twin.PanelParams
}

// New adds a painter to a set that holds the view.
func New(set *gpu.Set) *Painter {
	return &Painter{device: set.Device, program: stages.Add(set, "panel.vert", "panel.frag")}
}

// Draw paints a picture with its top left corner at a pixel.
func (p *Painter) Draw(target *gpu.Target, picture *image.RGBA, at image.Point) error {
	if picture == nil || picture.Rect.Empty() {
		return nil
	}
	size := picture.Rect.Size()
	i := slices.IndexFunc(p.held, func(h panel) bool { return h.picture == picture })
	if i < 0 {
		whole := image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(whole, whole.Rect, picture, picture.Rect.Min, draw.Src)
		texture, err := p.device.NewTexture("panel", gpu.Sampling{}, whole)
		if err != nil {
			return err
		}
		i, p.held = len(p.held), append(p.held, panel{picture: picture, texture: []*gpu.Texture{texture}})
	}
	p.held[i].drawn = true
	p.params = twin.PanelParams{At: [2]int32{int32(at.X), int32(at.Y)}, Size: [2]int32{int32(size.X), int32(size.Y)}}
	target.Draw(gpu.Draw{Program: p.program, Params: gpu.BytesOf(&p.params), Style: gpu.Overlay, Textures: p.held[i].texture, Vertices: 6})
	return nil
}

// Sweep frees the pictures that have not been drawn since the last sweep.
func (p *Painter) Sweep() {
	p.held = slices.DeleteFunc(p.held, func(h panel) bool {
		if !h.drawn {
			h.texture[0].Close()
		}
		return !h.drawn
	})
	for i := range p.held {
		p.held[i].drawn = false
	}
}
