package main

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// The values of flags. Each one's error gives the value and what is allowed.
type (
	lastTick    scenario.Tick
	period      scenario.Tick
	seed        uint64
	frameRate   float64
	speedUp     float64
	plainText   string
	fileName    string
	pictureSize image.Point
	mapView     navmesh.Rect
	mapPoint    navmesh.Point
	radius      navmesh.Length
)

const mostPixels = 16384 // along a side

func (t *lastTick) Decode(ctx *kong.DecodeContext) error {
	return decodeWhole(ctx, t, 0, scenario.MaxTicks)
}

func (p *period) Decode(ctx *kong.DecodeContext) error {
	return decodeWhole(ctx, p, 1, scenario.MaxTicks)
}

func (s *seed) Decode(ctx *kong.DecodeContext) error { return decodeWhole(ctx, s, 0, math.MaxUint64) }

func (r *frameRate) Decode(ctx *kong.DecodeContext) error { return decodeDecimal(ctx, r, 1, 240) }

func (s *speedUp) Decode(ctx *kong.DecodeContext) error { return decodeDecimal(ctx, s, 0.01, 10_000) }

func (c *plainText) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	*c = plainText(text)
	return err
}

func (f *fileName) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if text == "-" {
		text = "/dev/stdout"
	}
	*f = fileName(text)
	return err
}

func (s *pictureSize) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	x, wide := whole(width, 1, mostPixels)
	y, high := whole(height, 1, mostPixels)
	if !wide || !high {
		return fmt.Errorf("%q must be a width and a height, each from 1 to %d pixels, such as 1920x1080", text, mostPixels)
	}
	*s = pictureSize{int(x), int(y)}
	return nil
}

func (v *mapView) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	wrong := fmt.Errorf("%q must be opposite corners of a rectangle, in metres from -%v to %[2]v, such as 0,0,160,90", text, navmesh.MaxSide)
	n := lengths(text)
	if len(n) != 4 || n[0] == n[2] || n[1] == n[3] {
		return wrong
	}
	v.Min = navmesh.Point{X: min(n[0], n[2]), Y: min(n[1], n[3])}
	v.Max = navmesh.Point{X: max(n[0], n[2]), Y: max(n[1], n[3])}
	return nil
}

func (p *mapPoint) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	n := lengths(text)
	if len(n) != 2 {
		return fmt.Errorf("%q must be a point on the map, in metres, such as 40,12.5", text)
	}
	*p = mapPoint{n[0], n[1]}
	return nil
}

func (r *radius) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	n := lengths(text)
	if len(n) != 1 || n[0] < 0 {
		return fmt.Errorf("%q must be 0 or more metres, such as 0.4", text)
	}
	*r = radius(n[0])
	return nil
}

// lengths reads metres with commas between. It returns nil unless all could be on a map.
func lengths(text string) (all []navmesh.Length) {
	for part := range strings.SplitSeq(text, ",") {
		metres, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil || math.IsNaN(metres) || math.Abs(metres) > navmesh.MaxSide.Metres() {
			return nil
		}
		all = append(all, metric.Length(metres))
	}
	return all
}

func decodeWhole[Number ~int | ~uint32 | ~uint64](ctx *kong.DecodeContext, into *Number, least, most uint64) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	n, ok := whole(text, least, most)
	if !ok {
		return fmt.Errorf("%q must be a whole number from %d to %d", text, least, most)
	}
	*into = Number(n)
	return nil
}

func decodeDecimal[Number ~float64](ctx *kong.DecodeContext, into *Number, least, most float64) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(n) || n < least || n > most {
		return fmt.Errorf("%q must be a number from %v to %v", text, least, most)
	}
	*into = Number(n)
	return nil
}

// whole reads a number in base 10, even with a leading zero.
func whole(text string, least, most uint64) (uint64, bool) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	return n, err == nil && n >= least && n <= most
}

// nextValue also takes a negative number, which the parser would call an unknown flag.
func nextValue(ctx *kong.DecodeContext) (string, error) {
	token := ctx.Scan.Peek()
	text := token.String()
	if token.IsEOL() || text == "" || token.InferredType() == kong.FlagToken {
		return "", errors.New("needs a value")
	}
	ctx.Scan.Pop()
	return text, nil
}
