package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // registers the format
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
	"os"
	"strings"

	_ "golang.org/x/image/bmp" // registers the format

	"github.com/myriad-sim/myriad/sim/internal/elevation"
)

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
