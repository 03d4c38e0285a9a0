package gpu

import (
	"errors"
	"image/color"
	"testing"
)

var (
	red  = color.RGBA{R: 255, A: 255}
	blue = color.RGBA{B: 255, A: 255}
)

func targetOf(t *testing.T, d *Device, background color.RGBA) *Target {
	t.Helper()
	target, err := d.NewTarget("target", 3, 4, 1)
	if err != nil {
		t.Fatal(err)
	}
	target.Clear(background)
	return target
}

func TestDrawsAreTestedAgainstDepthAndBlendedWithTheTopRowFirst(t *testing.T) {
	for _, test := range []struct {
		name    string
		paints  []uint32 // a depth and a colour for each instance
		indices []uint32
		want    color.RGBA
	}{
		{"opaque", []uint32{0, 0xFF0000FF}, nil, red},
		{"premultiplied", []uint32{0, 0x33000033}, nil, color.RGBA{R: 51, B: 204, A: 255}},
		{"the nearer wins", []uint32{1, 0xFF0000FF, 2, 0xFF00FF00}, nil, red},
		{"the later wins a tie", []uint32{1, 0xFF00FF00, 1, 0xFF0000FF}, nil, red},
		{"indexed", []uint32{0, 0xFF0000FF}, []uint32{2, 0, 1}, red},
		{"indices of no area", []uint32{0, 0xFF0000FF}, []uint32{0, 0, 1}, blue},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := openStrict(t)
			target := targetOf(t, d, blue)
			p := programOf(t, d, Buffers{"paints": bufferOf(t, d, "paints", test.paints...)}, band...)
			draw := Draw{Program: p, Vertices: 3, Instances: len(test.paints) / 2}
			if test.indices != nil {
				draw.Indices = bufferOf(t, d, "indices", test.indices...)
			}
			target.Draw(draw)
			picture, err := target.Image()
			if err != nil {
				t.Fatal(err)
			}
			if top, bottom := picture.RGBAAt(2, 1), picture.RGBAAt(2, 2); top != test.want || bottom != blue {
				t.Errorf("got %v above %v, want %v above %v", top, bottom, test.want, blue)
			}
		})
	}
}

func TestTooLargeATargetIsRefusedWithoutFailingTheDevice(t *testing.T) {
	_, err := openStrict(t).NewTarget("vast", 1<<24, 1, 1)
	if !errors.Is(err, ErrNoRoom) {
		t.Errorf("got %v, want ErrNoRoom", err)
	}
	wantError(t, err, "pixels a side")
}
