// Package bakery bakes one model for the command line, and writes what was asked for.
package bakery

import (
	"bufio"
	"fmt"
	"image/png"
	"io"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// Plan is what to bake. Obj and Sheet name files to write, or are empty.
type Plan struct {
	Model, Clip string
	At          float64
	Obj, Sheet  string
}

// Bake carries out a plan, and commits its outputs.
func Bake(plan Plan, outputs *outfile.Set) (Report, error) {
	baked, err := render.Bake(plan.Model, render.BakeOptions{Clip: plan.Clip, Pose: plan.Obj != "", At: plan.At, Sheet: plan.Sheet != ""})
	if err != nil {
		return Report{}, err
	}
	outputs.Inputs = baked.Files
	var obj, sheet *outfile.File
	// Both are opened first, since nothing that is written to a pipe can be taken back.
	if plan.Obj != "" {
		obj, err = outputs.Create("--obj", plan.Obj)
	}
	if err == nil && plan.Sheet != "" {
		sheet, err = outputs.Create("--sheet", plan.Sheet)
	}
	if err == nil && obj != nil {
		err = writeObj(obj, baked)
	}
	if err == nil && sheet != nil {
		err = png.Encode(sheet, baked.Sheet)
	}
	if err != nil {
		return Report{}, err
	}
	return newReport(plan.Model, baked), outputs.Commit()
}

// writeObj writes the pose as a Wavefront mesh, whose vertices count from 1.
func writeObj(file io.Writer, baked *render.Baked) error {
	out := bufio.NewWriter(file) // it keeps its first error for Flush
	for _, p := range baked.Pose {
		_, _ = fmt.Fprintf(out, "v %g %g %g\n", p[0], p[1], p[2])
	}
	for _, t := range baked.Triangles {
		_, _ = fmt.Fprintf(out, "f %d %d %d\n", t[0]+1, t[1]+1, t[2]+1)
	}
	return out.Flush()
}
