package scenario

import (
	"errors"
	"image"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
)

const (
	maxStencilSide = 8192
	maxStencils    = 64
)

type stencilFile struct {
	path   string
	invert bool
}

// stencilFiles holds the masks of terrain that have been read, with nil for those at fault.
type stencilFiles map[stencilFile]*navmesh.Stencil

// read returns the mask of a [[paint]], or nil.
func (known stencilFiles) read(table section) *navmesh.Stencil {
	value, invert := table.get("mask"), table.get("invert")
	file := stencilFile{invert: invert.isTrue()}
	if invert.readable() && !value.given() {
		invert.fail("goes only with mask")
	}
	var ok bool
	if file.path, ok = value.filePath(); !ok {
		return nil
	}
	if stencil, read := known[file]; read {
		return stencil
	}
	if len(known) == maxStencils {
		value.fail("a scenario may paint with at most %d masks", maxStencils)
		return nil
	}
	picture, err := value.log.inputs.loadPicture(file.path, maxStencilSide)
	var stencil *navmesh.Stencil
	if err == nil {
		stencil, err = stencilOf(picture, file.invert)
	}
	if err != nil {
		value.fail("%q: %v", file.path, err)
	}
	known[file] = stencil
	return stencil
}

// stencilOf marks the light pixels, or the dark ones. Those that are mostly transparent are neither.
func stencilOf(picture image.Image, dark bool) (*navmesh.Stencil, error) {
	const half = 1 << 15
	bounds := picture.Bounds()
	s := &navmesh.Stencil{Width: bounds.Dx(), Height: bounds.Dy(), Marked: make(bitmap.Bitmap, (bounds.Dx()*bounds.Dy()+63)/64)}
	for y := range s.Height {
		for x := range s.Width {
			r, g, b, alpha := picture.At(bounds.Min.X+x, bounds.Min.Y+y).RGBA()
			if light := 299*r+587*g+114*b >= 500*alpha; alpha >= half && light != dark {
				s.Marked.Set(uint32(y*s.Width + x))
			}
		}
	}
	switch {
	case s.Marked.Count() > 0:
		return s, nil
	case dark:
		return nil, errors.New("has no dark pixel, so with invert = true it paints nothing")
	}
	return nil, errors.New("has no light pixel, so it paints nothing; draw the terrain in white, or add invert = true to paint the dark pixels")
}
