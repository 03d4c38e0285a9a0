// Package picture opens renderers and describes pictures as the command line names them.
package picture

import (
	"errors"
	"fmt"
	"image"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// OpenRenderer lays a picture that the device cannot hold to --size.
func OpenRenderer(world *sim.World, options render.Options) (*render.Renderer, error) {
	renderer, err := render.Open(world, options)
	if errors.Is(err, gpu.ErrNoRoom) {
		err = misuse.Flag("--size", fmt.Sprintf("%dx%d", options.Size.X, options.Size.Y), err)
	}
	return renderer, err
}

// Written describes a picture in a file.
type Written struct {
	Path   string `json:"path"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

// Describe returns the description of a picture of that size.
func Describe(path string, size image.Point) *Written { return &Written{path, size.X, size.Y} }

func (w Written) String() string { return fmt.Sprintf("%s, %dx%d", w.Path, w.Width, w.Height) }
