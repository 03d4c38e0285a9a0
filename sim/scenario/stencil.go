package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"strings"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/elevation"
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

// readPictureFile returns only the start of a file in no known format. That is enough for its reader to say what it takes.
func readPictureFile(path string, kind fileKind) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("is a folder, device or pipe, not an image")
	}
	var start []byte
	data, err := readWhole(path, kind, func(sample []byte) error {
		_, _, asImage := image.DecodeConfig(bytes.NewReader(sample))
		if errors.Is(asImage, image.ErrFormat) && !elevation.Recognises(path, sample) {
			start = sample
			return asImage
		}
		return nil
	})
	if start != nil {
		return start, nil
	}
	return data, err
}

// loadPicture checks an image's size before decoding it.
func (in *inputs) loadPicture(path string, longestSide int) (image.Image, error) {
	data, err := in.fetch(path, pictureFile, readPictureFile)
	if err != nil {
		return nil, err
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil && format != "" {
		return nil, fmt.Errorf("is a %s image that is damaged, or of a kind that cannot be read: %w", strings.ToUpper(format), err)
	}
	if err != nil {
		return nil, fmt.Errorf("is not a PNG, GIF, JPEG or BMP image: %w", err)
	}
	if min(header.Width, header.Height) < 1 || max(header.Width, header.Height) > longestSide {
		return nil, fmt.Errorf("is %d by %d pixels, and a side must have 1 to %d", header.Width, header.Height, longestSide)
	}
	// A decoder would make room for all the pixels before it found them missing. Only WebP packs more than deflated bits.
	const mostPixelsInAByte = 8 * 1032
	if format != "webp" && header.Width*header.Height > mostPixelsInAByte*len(data) {
		return nil, fmt.Errorf("is damaged or cut short: it has too few bytes for its %d by %d pixels", header.Width, header.Height)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	return picture, nil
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
