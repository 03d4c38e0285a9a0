package scenario

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
)

// maxMaskPixels bounds the memory that a few small files, from another machine, can take.
const maxMaskPixels = 64 * maxMaskSide * maxMaskSide

// readFormationMask returns nil for a mask with a fault. Those who name one file share its mask.
func (m *muster) readFormationMask(value setting) *Mask {
	path, ok := value.filePath()
	if !ok {
		return nil
	}
	if mask, known := m.masks[path]; known {
		return mask
	}
	if m.maskPixels > maxMaskPixels { // which has been reported
		return nil
	}
	mask, err := value.log.inputs.loadFormationMask(path)
	if err != nil {
		value.fail("%q: %v", path, err)
	} else if m.maskPixels += len(mask.White); m.maskPixels > maxMaskPixels {
		value.fail("the masks of formations may have at most %d pixels in all", maxMaskPixels)
	}
	m.masks[path] = mask
	return mask
}

func (in *inputs) loadFormationMask(path string) (*Mask, error) {
	picture, err := in.loadPicture(path, maxMaskSide)
	if err != nil {
		return nil, err
	}
	mask := whiteOf(picture)
	if err := mask.check(); err != nil {
		return nil, err
	}
	return mask, nil
}

// whiteOf takes a pixel for white when, laid over black, it is at least half as bright as white.
func whiteOf(picture image.Image) *Mask {
	bounds := picture.Bounds()
	mask := &Mask{Width: bounds.Dx(), Height: bounds.Dy(), White: make([]bool, 0, bounds.Dx()*bounds.Dy())}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			mask.White = append(mask.White, color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y >= 128)
		}
	}
	return mask
}

func (m *Mask) check() error {
	if m == nil {
		return errors.New("the mask is missing")
	}
	if min(m.Width, m.Height) < 1 || max(m.Width, m.Height) > maxMaskSide {
		return fmt.Errorf("the mask is %d by %d pixels, and a side must have 1 to %d", m.Width, m.Height, maxMaskSide)
	}
	if len(m.White) != m.Width*m.Height {
		return fmt.Errorf("the mask is %d by %d, but has %d pixels", m.Width, m.Height, len(m.White))
	}
	if !slices.Contains(m.White, true) {
		return errors.New("the mask is all black or transparent; units stand on its white pixels")
	}
	return nil
}
