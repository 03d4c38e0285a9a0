package province

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
)

// Decode reads a PNG or a BMP file. An error goes on from the file's name, as in "is damaged".
func Decode(file []byte, wraps bool) (*Map, error) {
	switch {
	case bytes.HasPrefix(file, []byte("\x89PNG")):
		return decodePNG(file, wraps)
	case bytes.HasPrefix(file, []byte("BM")):
		return decodeBMP(file, wraps)
	case bytes.HasPrefix(file, []byte("\xff\xd8\xff")):
		return nil, errors.New("is a JPEG image, which blurs colours into thousands; save the original as PNG or BMP")
	}
	return nil, errors.New("is not a PNG or BMP image")
}

func decodePNG(file []byte, wraps bool) (*Map, error) {
	header, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	if err := checkSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	// The decoder would make room for all the pixels before it found them missing.
	const depthAt, kindAt, bestDeflation = 24, 25, 1032
	channels := map[byte]int{2: 3, 4: 2, 6: 4}[file[kindAt]]
	if header.Width*header.Height*max(channels, 1)*int(file[depthAt])/8 > bestDeflation*len(file) {
		return nil, cutShort(header.Width, header.Height)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	return fromImage(picture, wraps)
}

func cutShort(width, height int) error {
	return fmt.Errorf("is cut short: it has too few bytes for its %d by %d pixels", width, height)
}

// fromImage finds a picture's provinces. It heeds 8 bits of each channel. A clear pixel is black, and any other has its own colour.
func fromImage(picture image.Image, wraps bool) (*Map, error) {
	bounds := picture.Bounds()
	if err := checkSize(bounds.Dx(), bounds.Dy()); err != nil {
		return nil, err
	}
	read := func(y int, row []Color) {
		for x := range row {
			row[x] = colorOf(picture.At(bounds.Min.X+x, bounds.Min.Y+y))
		}
	}
	switch p := picture.(type) {
	case *image.NRGBA:
		read = readQuads(p.Pix, p.Stride)
	case *image.RGBA:
		if p.Opaque() {
			read = readQuads(p.Pix, p.Stride)
		}
	case *image.Paletted:
		var palette [256]Color
		for i, c := range p.Palette[:min(len(p.Palette), len(palette))] {
			palette[i] = colorOf(c)
		}
		read = func(y int, row []Color) {
			for x, index := range p.Pix[y*p.Stride:][:len(row)] {
				row[x] = palette[index]
			}
		}
	}
	return scan(bounds.Dx(), bounds.Dy(), wraps, read)
}

func readQuads(pixels []byte, stride int) func(int, []Color) {
	return func(y int, row []Color) {
		quads := pixels[y*stride:]
		for x := range row {
			q := quads[4*x : 4*x+4]
			row[x] = rgba(q[0], q[1], q[2], q[3])
		}
	}
}

func rgba(r, g, b, alpha uint8) Color {
	if alpha == 0 {
		return 0
	}
	return Color(r)<<16 | Color(g)<<8 | Color(b)
}

func colorOf(c color.Color) Color {
	if deep, ok := c.(color.NRGBA64); ok { // which a conversion would multiply by its alpha, and round
		return rgba(uint8(deep.R>>8), uint8(deep.G>>8), uint8(deep.B>>8), uint8(deep.A>>8))
	}
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return rgba(n.R, n.G, n.B, n.A)
}
