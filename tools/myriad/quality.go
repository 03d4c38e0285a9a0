package main

import (
	"fmt"
	"image"
	"math/bits"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/render"
)

// qualityFlags trade looks for speed, in any command that draws a battle.
type qualityFlags struct {
	Samples      sampleCount  `placeholder:"N" default:"4" help:"Samples in each pixel, to smooth edges: 1, 2, 4 or 8; 4 by default."`
	VertexBudget vertexBudget `placeholder:"N" help:"Show less detail, until a frame has about N vertices; no limit by default."`
}

func (q qualityFlags) options(size image.Point) render.Options {
	return render.Options{Size: size, Samples: int(q.Samples), VertexBudget: int(q.VertexBudget)}
}

type (
	sampleCount  int
	vertexBudget int
)

const (
	mostSamples  = 8
	mostVertices = 2_000_000_000
)

func (s *sampleCount) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	n, ok := whole(text, 1, mostSamples)
	if !ok || bits.OnesCount64(n) != 1 {
		return fmt.Errorf("%q must be 1, 2, 4 or 8", text)
	}
	*s = sampleCount(n)
	return nil
}

func (v *vertexBudget) Decode(ctx *kong.DecodeContext) error {
	return decodeWhole(ctx, v, 0, mostVertices)
}
