package scenario

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif"  // registers the format
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
	"io"
	"io/fs"
	"os"
	"slices"

	_ "golang.org/x/image/bmp" // registers the format
)

// readFormationMask returns nil for a mask with a fault. Those who name one file share its mask.
func (m *muster) readFormationMask(value setting) *Mask {
	path, ok := value.filePath()
	if !ok {
		return nil
	}
	if mask, known := m.masks[path]; known {
		return mask
	}
	value.log.read = append(value.log.read, path)
	mask, err := loadFormationMask(path)
	if err != nil {
		value.fail("%q: %v", path, err)
	}
	m.masks[path] = mask
	return mask
}

func loadFormationMask(path string) (*Mask, error) {
	// Opening a FIFO would wait for a writer, so look before opening.
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("no such file" + fileHint(path))
	} else if err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("is a folder, device or pipe, not an image")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer func() { _ = file.Close() }()

	header, _, err := image.DecodeConfig(file)
	if err != nil {
		return nil, fmt.Errorf("is not a PNG, GIF, JPEG or BMP image: %w", err)
	}
	if err := checkMaskSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, withoutPath(err)
	}
	picture, _, err := image.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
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

func checkMaskSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxMaskSide {
		return fmt.Errorf("the mask is %d by %d pixels, and a side must have 1 to %d", width, height, MaxMaskSide)
	}
	return nil
}

func (m *Mask) check() error {
	if m == nil {
		return errors.New("the mask is missing")
	}
	if err := checkMaskSize(m.Width, m.Height); err != nil {
		return err
	}
	if len(m.White) != m.Width*m.Height {
		return fmt.Errorf("the mask is %d by %d, but has %d pixels", m.Width, m.Height, len(m.White))
	}
	if !slices.Contains(m.White, true) {
		return errors.New("the mask is all black or transparent; units stand on its white pixels")
	}
	return nil
}
