package atlas

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// writeObj writes a Wavefront file: an object for each province, and one of all the borders. A pixel is a unit, x runs
// east, y up and z south. Texture coordinates fit the picture. All share one list of vertices, which count from 1.
func writeObj(file io.Writer, a *scenario.Atlas, mesh province.Mesh, lines []province.Line) error {
	out := bufio.NewWriter(file) // it keeps its first error for Flush
	put := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format, args...) }
	for _, v := range mesh.Vertices {
		put("v %d 0 %d\nvt %.7f %.7f\n", v.X, v.Y, float64(v.X)/float64(a.Map.Width), 1-float64(v.Y)/float64(a.Map.Height))
	}
	for id, triangles := range mesh.Triangles {
		put("o %s\n", objectName(a.Map.Provinces[id].Color, a.List[id].Name))
		for _, t := range triangles {
			put("f %d/%[1]d %d/%[2]d %d/%[3]d\n", t[0]+1, t[1]+1, t[2]+1)
		}
	}
	put("o borders\n")
	byRows := func(a, b image.Point) int { return (a.Y-b.Y)*(province.MaxSide+1) + a.X - b.X }
	for _, line := range lines {
		put("l")
		for _, corner := range line.Corners {
			index, _ := slices.BinarySearchFunc(mesh.Vertices, corner, byRows)
			put(" %d", index+1)
		}
		put("\n")
	}
	return out.Flush()
}

// objectName is unique, and has nothing that would end a name or begin a comment.
func objectName(color province.Color, name string) string {
	digits := strings.TrimPrefix(color.String(), "#")
	if name == color.String() {
		return digits
	}
	return digits + "_" + strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return c
		}
		return '_'
	}, name)
}
